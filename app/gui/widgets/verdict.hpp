#pragma once

#include "coach/review.hpp"
#include "gui/widgets/ui.hpp"

namespace millwright::gui {

// A move's grade, the coach's comment, and how many moves held. `review` is null while it is being worked out.
void move_verdict(Ui& ui, Column& column, const std::string& heading, const MoveReview* review);

}  // namespace millwright::gui
