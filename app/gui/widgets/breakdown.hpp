#pragma once

#include "gui/layout/item.hpp"
#include "rules/game.hpp"
#include "search/terms.hpp"

namespace millwright::gui {

// The evaluation's terms for White, as rows that add up to the total, each with its change since the previous position.
// A row that is pressed, or pointed at, is explained and lights its men.
class BreakdownTable {
public:
    // For the end of the game.
    Item show(const Game& game, const std::function<void(Term)>& look_up);
    // The men to light. Ask before show(), and only if the table is in view.
    PointSet lit(const Position& position) const;

private:
    std::optional<Term> in_question() const { return pointed_ ? pointed_ : chosen_; }

    std::optional<Term> chosen_, pointed_;
};

}  // namespace millwright::gui
