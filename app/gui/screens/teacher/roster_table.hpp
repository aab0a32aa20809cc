// Everyone's figures: in columns where there is room, and else a card for each.
#pragma once

#include "gui/layout/item.hpp"
#include "path/roster.hpp"

namespace millwright::gui {

Item roster_heading();
// `controls` stand at its end.
Item roster_row(const LearnerSummary& learner, bool is_current, Item controls);
// For a row that asks a question instead.
Item under_a_rule(Item item);

}  // namespace millwright::gui
