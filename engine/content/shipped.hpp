// The lessons, openings and puzzles that came with the program, in English.
#pragma once

#include "content/content.hpp"

namespace millwright {

enum class Extent {
    course,    // all that the first frame needs
    openings,  // the book alone
    lessons,   // both of those
    all,       // with the puzzles
};

Content read_shipped(const Path& content_folder, Extent extent);

}  // namespace millwright
