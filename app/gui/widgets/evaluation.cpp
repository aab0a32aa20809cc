#include "gui/widgets/evaluation.hpp"

#include "gui/widgets/cards.hpp"
#include "search/evaluation.hpp"

namespace millwright::gui {
namespace {

constexpr Score least_edge = 35;

}  // namespace

Score for_white(const Position& position, Score for_mover) {
    return position.to_move() == Side::white ? for_mover : -for_mover;
}

Score at_rest(const Position& position) {
    const Breakdown terms = breakdown(position);
    return for_white(position, terms.total() - (can_take_a_man(position) ? 0 : terms.scores[Term::turn]));
}

Score standing(const Outlook& outlook) { return !outlook.winner() ? 0 : outlook.winner() == Side::white ? won : -won; }

Item evaluation_heading(Score for_white, const std::optional<Outlook>& outlook) {
    if (outlook)
        return stack(
            {row({text(verdict_of(*outlook), style::heading).filling(), certainty_chip(Badge(outlook->finding))}),
             text(say("evaluation.perfect-play"), style::caption)},
            Gap::none);
    const Score lead = std::abs(for_white);
    const Key verdict = lead < least_edge ? "evaluation.level"_key
                        : lead < one_man  ? "evaluation.edge"_key
                                          : "evaluation.ahead"_key;
    return row({stack({text(say(verdict, {{"side", for_white > 0 ? Side::white : Side::black}}), style::heading),
                       text(say("evaluation.estimated"), style::caption)},
                      Gap::none)
                    .filling(),
                text(is_forced(for_white) ? "" : signed_men(for_white), style::display)});
}

}  // namespace millwright::gui
