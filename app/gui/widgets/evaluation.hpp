// Who stands better, in a word and a figure.
#pragma once

#include "gui/layout/item.hpp"
#include "judge/judge.hpp"

namespace millwright::gui {

Score for_white(const Position& position, Score for_mover);
// For White, and without the worth of the move unless it closes a mill: that swings to and fro with every turn.
Score at_rest(const Position& position);
// For the bar and the graph.
Score standing(const Outlook& outlook);

// The proven result where there is one, as "+2" in a dead draw misleads; else "White is ahead" with the total.
Item evaluation_heading(Score for_white, const std::optional<Outlook>& outlook);

}  // namespace millwright::gui
