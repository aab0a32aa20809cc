#include "coach/reasons.hpp"

namespace millwright {

const Observation* observation_in(const Reason& reason) {
    const auto* observed = std::get_if<reason::Observed>(&reason);
    return observed ? &observed->observation : nullptr;
}

const Payoff* payoff_in(const Reason& reason) {
    const auto* consequence = std::get_if<reason::Consequence>(&reason);
    return consequence ? &consequence->payoff : nullptr;
}

Reasons before_the_better_move(const Reasons& reasons) {
    const auto names_it = [](const Reason& each) {
        const auto* observed = std::get_if<reason::Observed>(&each);
        return observed ? observed->role == Role::better : std::holds_alternative<reason::PlainBetter>(each);
    };
    return {reasons.begin(), std::ranges::find_if(reasons, names_it)};
}

Reason reply_reason(const Position& position, Move reply) {
    const auto facts = virtues_of(position, reply);
    // A block only answers a threat; what matters is what else it does.
    const bool blocks = !facts.empty() && facts[0].motif == Motif::blocks_mill;
    const std::size_t telling = blocks ? 1 : 0;
    if (telling == facts.size()) return reason::PlainReply{position.to_move(), reply, blocks};
    return reason::Observed{blocks ? Role::blocking_reply : Role::reply, {position, reply, facts[telling]}};
}

}  // namespace millwright
