// What the screens for puzzles, endings and openings share.
#pragma once

#include "gui/widgets/ui.hpp"
#include "rules/moves.hpp"

namespace millwright::gui {

// A man of the learner's colour, and the goal. It takes its room from the top of the rectangle.
void goal_heading(Ui& ui, Rect& rect, Side side, const std::string& goal);
// The three steps of a hint, with those that have been given.
void hint_ladder(Ui& ui, Column& column, const std::vector<std::string>& given);
// "1. d6 f4  2. d2". `plies_before` counts from White's first move.
std::string numbered_line(std::span<const Move> line, int plies_before = 0, std::optional<std::size_t> error = {});

}  // namespace millwright::gui
