// The learner's standing in puzzles, for the trainer and the progress page.
#pragma once

#include "gui/screens/routes.hpp"
#include "gui/widgets/ui.hpp"

namespace millwright::gui {

// "+12", with a true minus sign.
std::string signed_points(int points);
// One for each puzzle of a set: solid if solved, hollow if missed.
void result_segments(Ui& ui, Rect rect, const std::vector<Success>& results, int count);
void daily_card(Ui& ui, Column& column, Session& session, Navigator& navigator);
void rating_card(Ui& ui, Column& column, const History& history, Timestamp now);
// Success by theme; a tile opens that theme's puzzles.
void theme_tiles(Ui& ui, Column& column, Session& session, Navigator& navigator);

}  // namespace millwright::gui
