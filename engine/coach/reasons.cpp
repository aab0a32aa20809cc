#include "coach/reasons.hpp"

#include "support/overloaded.hpp"

namespace millwright {

const Observation* observation_in(const Reason& reason) {
    const auto* observed = std::get_if<reason::Observed>(&reason);
    return observed ? &observed->observation : nullptr;
}

Reasons without_the_better_move(Reasons reasons) {
    const auto gives_it_away = Overloaded{[](const reason::Observed& each) { return is_of_the_better_move(each.role); },
                                          [](const reason::Planned& each) { return each.is_own; },
                                          [](const reason::PlainBetter&) { return true; },
                                          [](const reason::Parries&) { return true; },
                                          [](const reason::Refuted&) { return true; },
                                          [](const reason::OnlySuch&) { return true; },
                                          [](const reason::Foiled&) { return true; },
                                          [](const reason::PassesUpDraw&) { return true; },
                                          [](const auto&) { return false; }};
    bool has_gone = false;
    std::erase_if(reasons, [&](const Reason& each) {
        const bool follows_it = has_gone && std::holds_alternative<reason::Consequence>(each);
        return has_gone = follows_it || std::visit(gives_it_away, each);
    });
    return reasons;
}

Reason reply_reason(const Position& position, Move reply, Move earlier, bool saves) {
    auto facts = virtues_of(position, reply);
    std::erase_if(facts, [](const Fact& fact) { return fact.motif == Motif::gains_room; });
    // A block only answers a threat; what matters is what else it does.
    const bool blocks = !facts.empty() && facts[0].motif == Motif::blocks_mill;
    const std::size_t telling = blocks && !saves ? 1 : 0;
    const Role role = saves ? Role::saving_reply : blocks ? Role::blocking_reply : Role::reply;
    if (telling == facts.size()) return reason::PlainReply{position.to_move(), reply, role, earlier};
    return reason::Observed{role, {position, reply, facts[telling]}, earlier};
}

Reason in_the_role(Reason reply, Role role) {
    if (auto* observed = std::get_if<reason::Observed>(&reply)) observed->role = role;
    if (auto* plain = std::get_if<reason::PlainReply>(&reply)) plain->role = role;
    return reply;
}

}  // namespace millwright
