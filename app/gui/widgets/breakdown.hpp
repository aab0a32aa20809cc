#pragma once

#include "gui/widgets/ui.hpp"
#include "judge/judge.hpp"
#include "search/terms.hpp"

namespace millwright::gui {

struct BreakdownTouch {
    PointSet lit;  // the men of the hovered row
    std::optional<Term> clicked;
};

// The evaluation's terms for White, as rows that add up to the total, each with its change since the previous position.
BreakdownTouch breakdown_table(Ui& ui, Column& column, const Position& position,
                               const std::optional<Position>& previous);

// For White, and without the worth of the move unless it closes a mill: that swings to and fro with every turn.
Score at_rest(const Position& position);

// The proven result where there is one, as "+2" in a dead draw misleads; else "White is ahead" with the total.
void evaluation_heading(Ui& ui, Rect rect, Score for_white, const std::optional<Outlook>& outlook);
// Who is ahead and why, in one sentence. It is an estimate.
std::string simple_evaluation(const Position& position);
// For the bar and the graph.
Score standing(const Outlook& outlook);

Score for_white(const Position& position, Score for_mover);

}  // namespace millwright::gui
