// What the screens for puzzles, endings and openings share.
#pragma once

#include "gui/navigation/routes.hpp"

namespace millwright::gui {

// The way back, and at the right how things stand.
Item exercise_heading(std::string back, Callback leave, std::string standing);
// A man of the learner's colour, and the goal.
Item goal_heading(Side side, std::string goal);
// Nothing until there is one.
Item hints_given(const std::vector<std::string>& given);
// Feedback that comes into view each time that it changes.
Item fresh_feedback(const Feedback& feedback);
// Only while the activity has a line to show. Two lines are always behind "See why".
Item line_button(Navigator& navigator, const Activity& activity, Key key = "line.show");
Item explore_button(Navigator& navigator, const Game& game, int ply = 0);

}  // namespace millwright::gui
