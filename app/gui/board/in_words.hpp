// The board for those who do not see it.
#pragma once

#include "activity/activity.hpp"
#include "gui/board/gesture.hpp"

namespace millwright::gui {

// "White on a1 and d2. Black on g7."
std::string position_in_words(const Position& position);
// "d6: White, lit"
std::string point_in_words(Point point, const Position& shown, const BoardView& view, const Gesture& gesture);
// Of the move that led to the position.
std::string move_in_words(const Position& position, Move move);
std::string arrows_in_words(const BoardView& view);

}  // namespace millwright::gui
