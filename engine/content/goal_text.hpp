// What a puzzle asks, in words.
#pragma once

#include "content/puzzle.hpp"

namespace millwright {

// "White to play and win in 2"
std::string goal_text(const Puzzle& puzzle);
std::string childs_goal_text(const Puzzle& puzzle);
// What that means.
std::string aim_text(const Puzzle& puzzle);

}  // namespace millwright
