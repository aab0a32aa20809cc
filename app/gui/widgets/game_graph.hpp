#pragma once

#include "activity/study/review_activity.hpp"
#include "gui/layout/item.hpp"

namespace millwright::gui {

// Who stood better after each move, with the errors marked. Pressing it goes to that move.
Item game_graph(ReviewActivity& review);
// What the graph's pale bar means for the move in view: how few of the replies to it hold the draw.
std::string pressure_text(const ReviewActivity& review);

}  // namespace millwright::gui
