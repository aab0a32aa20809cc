#pragma once

#include "coach/outlook.hpp"
#include "gui/widgets/ui.hpp"

namespace millwright::gui {

// The evaluation's terms for White, as rows that add up to the total. Returns the men of the hovered row.
PointSet breakdown_table(Ui& ui, Column& column, const Position& position);

// The proven result where there is one, as "+2" in a dead draw misleads; else "White is ahead" with the total.
void evaluation_heading(Ui& ui, Rect rect, Score for_white, const std::optional<Outlook>& outlook);
// For the bar and the graph.
Score standing(const Outlook& outlook);

Score for_white(const Position& position, Score for_mover);

}  // namespace millwright::gui
