#include "coach/reasons.hpp"

#include "support/overloaded.hpp"

namespace millwright {

Reason::Reason() = default;
Reason::Reason(const Reason&) = default;
Reason::Reason(Reason&&) noexcept = default;
Reason& Reason::operator=(const Reason&) = default;
Reason& Reason::operator=(Reason&&) noexcept = default;
Reason::~Reason() = default;

const Observation* observation_in(const Reason& reason) {
    const auto* observed = std::get_if<reason::Observed>(&reason);
    return observed ? &observed->observation : nullptr;
}

const Evidence* evidence_in(const Reasons& reasons) {
    for (const Reason& reason : reasons)
        if (const auto* compared = std::get_if<reason::Compared>(&reason);
            compared && compared->evidence.basis != Basis::none)
            return &compared->evidence;
    return nullptr;
}

Reasons without_the_better_move(Reasons reasons) {
    const auto gives_it_away =
        Overloaded{[](const reason::Observed& each) { return each.role == Role::winning; },
                   [](const reason::Compared& each) {
                       return (each.evidence.is_missed() || each.evidence.basis == Basis::none) && !each.evidence.fault;
                   },
                   [](const OneOf<reason::PlainBetter, reason::Deep, reason::PassesUpDraw> auto&) { return true; },
                   [](const auto&) { return false; }};
    std::erase_if(reasons, [&](const Reason& each) { return std::visit(gives_it_away, each); });
    for (Reason& reason : reasons)
        if (auto* compared = std::get_if<reason::Compared>(&reason)) compared->tells_the_better = false;
    return reasons;
}

Reason reply_reason(const Position& position, Move reply) {
    auto facts = virtues_of(position, reply);
    const bool prepares_a_fork = std::ranges::contains(facts, Motif::prepares_fork, &Fact::motif);
    std::erase_if(facts, [&](const Fact& fact) {
        return fact.motif == Motif::gains_room ||
               (prepares_a_fork && fact.traits().theme != Theme::fork && fact.traits().force == Force::positional);
    });
    // A block only answers a threat; what matters is what else it does.
    const bool blocks = !facts.empty() && facts[0].motif == Motif::blocks_mill;
    if (facts.size() == std::size_t{blocks}) return reason::PlainReply{position.to_move(), reply, blocks};
    return reason::Observed{blocks ? Role::blocking_reply : Role::reply, {position, reply, facts[blocks]}};
}

}  // namespace millwright
