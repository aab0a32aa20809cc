#include "activity/activity.hpp"

namespace millwright {

std::optional<int> stepped(Action action, int from, int last) {
    int to = from;
    if (action == Action::first) to = 0;
    if (action == Action::previous) to = from - 1;
    if (action == Action::next) to = from + 1;
    if (action == Action::last) to = last;
    return to != from && to >= 0 && to <= last ? std::optional(to) : std::nullopt;
}

std::optional<Variation> Variation::worth_showing(const Position& start, const Moves& moves) {
    return moves.size() > 1 ? std::optional(Variation{start, moves}) : std::nullopt;
}

std::optional<Variation> Variation::of(const Game& game, const Explanation& explanation) {
    const Evidence* evidence = explanation.evidence();
    if (!evidence && explanation.line.size() <= 1 && explanation.better_line.empty()) return std::nullopt;
    return Variation{game.position(),
                     evidence ? evidence->played : explanation.line,
                     evidence ? evidence->better : explanation.better_line,
                     explanation.reasons,
                     !evidence || explanation.cause.has_value(),
                     game.plies() + index(game.start().to_move()),
                     game.onward(),
                     explanation.cause.transform([&](Cause cause) {
                         return Advice{cause, explanation.training(), skill_of(cause, game.position().my_hand())};
                     })};
}

std::optional<Variation> Variation::of(const Game& game, const MoveReview& review) {
    auto variation = of(game, review.explanation);
    if (variation && variation->advice) variation->advice->skill = review.skill(game.position());
    return variation;
}

}  // namespace millwright
