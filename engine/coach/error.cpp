#include "coach/error.hpp"

#include "coach/evidence/ladder.hpp"
#include "coach/evidence/moral.hpp"

namespace millwright {
namespace {

constexpr int longest_unexplained_line = 30;  // plies

// The moves until a man is won, as far as that is sure. A mill that is free to open takes two more.
int depth_of(const Evidence& evidence) {
    const bool is_about_mills = evidence.kind == Concept::working_mill || evidence.kind == Concept::locked_mill;
    if (evidence.basis == Basis::usual || (evidence.kind != Concept::men && !is_about_mills)) return 0;
    return (evidence.plies() + 1) / 2 + (is_about_mills ? 2 : 0);
}

}  // namespace

Explanation explanation_by(const Evidence& evidence) {
    Reasons reasons{reason::Compared{evidence}};
    if (!evidence.is_missed() && !evidence.remedy) reasons.emplace_back(reason::PlainBetter{evidence.better.front()});
    return {reasons, evidence.played, evidence.better, cause_of(evidence), false, depth_of(evidence)};
}

Explanation explain_error(const MovePair& pair, const Judge& judge, const std::stop_token& stop) {
    const Position& position = pair.position();
    const bool only_draws = judge.value(pair.game.with(pair.move)) == Value::draw &&
                            judge.value(pair.game.with(pair.better)) == Value::loss;
    const MovePair answered = with_a_reply(pair, judge, stop);
    const Moves first = answered.reply.exists() ? Moves{pair.move, answered.reply} : Moves{pair.move};
    if (is_lost(after(position, pair.better))) {
        const Observation win{position, pair.better, virtues_of(position, pair.better).front()};
        return {{reason::Observed{Role::winning, win}}, first, {pair.better}, Cause::missed_end, true, 1};
    }
    const auto evidence = find_evidence(answered, judge, stop);
    if (evidence && evidence->basis != Basis::none) {
        Explanation explanation = explanation_by(*evidence);
        if (explanation.line.size() == 1) explanation.line = first;
        explanation.is_missed = only_draws;
        return explanation;
    }
    const auto line_of = [&](const Moves& start, Side gainer) {
        return pursue(pair.game, start, {.gainer = gainer, .most_plies = longest_unexplained_line}, judge, stop).line;
    };
    const bool is_proven = judge.value(pair.game).has_value(), names_it = evidence && evidence->remedy;
    Reasons reasons;
    if (evidence) reasons.emplace_back(reason::Compared{*evidence});
    if (is_proven || !names_it) reasons.emplace_back(reason::Deep{pair.better, is_proven, names_it});
    return {.reasons = reasons,
            .line = line_of(first, opponent(position.to_move())),
            .better_line = line_of({pair.better}, position.to_move()),
            .cause = evidence ? cause_of(*evidence) : Cause::lost_ground,
            .is_missed = only_draws};
}

}  // namespace millwright
