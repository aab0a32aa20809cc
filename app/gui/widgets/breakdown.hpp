#pragma once

#include "gui/widgets/ui.hpp"
#include "rules/position.hpp"

namespace millwright::gui {

// The evaluation's terms for White, as rows that add up to the total. Returns the men of the hovered row.
PointSet breakdown_table(Ui& ui, Column& column, const Position& position);

// "White is ahead", with the total.
void evaluation_heading(Ui& ui, Rect rect, Score for_white);

Score for_white(const Position& position, Score for_mover);

}  // namespace millwright::gui
