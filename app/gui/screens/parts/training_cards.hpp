// The learner's standing in puzzles, for Home and the trainer.
#pragma once

#include "gui/screens/routes.hpp"
#include "gui/widgets/ui.hpp"

namespace millwright::gui {

// "+12", with a true minus sign.
std::string signed_points(int points);
// One for each puzzle of the day: solid if solved, hollow if missed.
void daily_segments(Ui& ui, Rect rect, const std::vector<Success>& results);
void daily_card(Ui& ui, Column& column, Session& session, Navigator& navigator);
void rating_card(Ui& ui, Column& column, const History& history, Timestamp now);
// With its puzzles and its lesson. Draws nothing until there is a weakest theme.
void weakest_card(Ui& ui, Column& column, Session& session, Navigator& navigator);
// Success by theme; a row opens that theme's puzzles.
void theme_rows(Ui& ui, Column& column, Session& session, Navigator& navigator, bool with_untried);

}  // namespace millwright::gui
