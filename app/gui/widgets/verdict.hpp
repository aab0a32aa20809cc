#pragma once

#include "coach/review.hpp"
#include "gui/layout/item.hpp"

namespace millwright::gui {

// A move's grade, the coach's comment, and how many moves held. `review` is null while it is being worked out.
Item move_verdict(const std::string& heading, const MoveReview* review);

}  // namespace millwright::gui
