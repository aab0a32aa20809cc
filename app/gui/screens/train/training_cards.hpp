// The learner's standing in puzzles, for the trainer and the progress page.
#pragma once

#include "gui/navigation/routes.hpp"

namespace millwright::gui {

// "+12", with a true minus sign.
std::string signed_points(int points);
// Nothing until there is a rating.
Item rating_card(const History& history, Timestamp now);
// Success by theme; a tile opens that theme's puzzles.
Item skill_tiles(Navigator& navigator);

}  // namespace millwright::gui
