// Everything that differs between operating systems.
#pragma once

#include "support/files.hpp"

namespace millwright {

// MILLWRIGHT_HOME, else the platform's usual place for a program's data. It may not exist yet.
Path data_folder();

// The lessons and puzzles that came with the program.
Path content_folder();

bool errors_go_to_terminal();

}  // namespace millwright
