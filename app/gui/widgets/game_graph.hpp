#pragma once

#include "activity/review_activity.hpp"
#include "gui/widgets/ui.hpp"

namespace millwright::gui {

// Who stood better after each move, with the errors marked. Pressing it goes to that move.
void game_graph(Ui& ui, Rect rect, ReviewActivity& review);

}  // namespace millwright::gui
