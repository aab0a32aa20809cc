// How near a side is to each mill, if the other stood still.
#pragma once

#include "rules/position.hpp"

namespace millwright {

inline constexpr int out_of_the_race = 4;

// In the order of `mill_lines`: none for a mill that is closed, and at most `out_of_the_race`.
using StepsToMills = std::array<int, mill_lines.size()>;
StepsToMills steps_to_mills(const Position& board, Side side);

}  // namespace millwright
