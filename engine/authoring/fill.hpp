#pragma once

#include "solver/tables.hpp"
#include "support/files.hpp"

namespace millwright {

// The lesson file's text again, with what the tables say written into each step whose goal needs them.
Result<std::string> filled_lesson(std::string_view text, const Tables& tables);

}  // namespace millwright
