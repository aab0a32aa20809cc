#include "coach/diagnosis.hpp"

#include "coach/contrast.hpp"

namespace millwright {
namespace {

std::optional<Cause> cause_in(const std::optional<Reason>& fault) {
    if (fault && std::holds_alternative<reason::LetsOut>(*fault)) return Cause::allowed_free_mill;
    const Observation* seen = fault ? observation_in(*fault) : nullptr;
    if (!seen) return std::nullopt;
    switch (seen->fact.motif) {
    case Motif::ignores_threat: return Cause::missed_block;
    case Motif::leaves_post: return Cause::left_post;
    case Motif::misses_mill: return Cause::missed_mill;
    case Motif::opens_mill_unsafely: return Cause::unsafe_opening;
    case Motif::frees_mill: return Cause::allowed_free_mill;
    case Motif::lets_fly: return Cause::early_flying;
    default: return std::nullopt;
    }
}

// What the missed move does at once says more than how its line ends.
std::optional<Cause> cause_in_the_chance(const Comparison& comparison) {
    for (const Fact& fact : edges_over(comparison.pair.position(), comparison.pair.better, comparison.pair.move)) {
        if (fact.motif == Motif::builds_running_mill) return Cause::missed_running_mill;
        if (fact.motif == Motif::opens_mill_safely) return Cause::missed_free_mill;
        if (fact.motif == Motif::locks_mill) return Cause::allowed_free_mill;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Role> backfires(const Comparison& comparison) {
    const Position& position = comparison.pair.position();
    const Move move = comparison.pair.move, reply = comparison.reply();
    if (!comparison.payoff || comparison.is_missed || !makes_a_threat(position, move) || reply.captures() ||
        shows(position, move, Motif::blocks_mill) ||
        !SideView(comparison.played.positions()[1], comparison.side()).threats().has(reply.to))
        return std::nullopt;
    const bool wins_a_man =
        shows(position, move, Motif::fork) && comparison.played.plies() > 2 && comparison.played.moves()[2].captures();
    return wins_a_man ? Role::outbid_reply : Role::invited_reply;
}

Cause cause_of(const Comparison& comparison, const std::optional<Reason>& fault) {
    const Position& position = comparison.pair.position();
    const auto either = [&](Cause allowed, Cause missed) { return comparison.is_missed ? missed : allowed; };
    if (is_lost(comparison.better.positions()[1])) return Cause::missed_end;
    if (comparison.is_twin()) return Cause::wrong_man;
    if (comparison.is_missed && comparison.pair.better.captures() && !comparison.pair.move.captures())
        return Cause::missed_mill;
    // Whatever else the man who steps in goes on to do, he got there because the mill was opened.
    if (shows(position, comparison.pair.move, Motif::opens_mill_unsafely) && !comparison.reply().captures() &&
        comparison.reply().to == comparison.pair.move.from)
        return Cause::unsafe_opening;
    if (const auto cause = cause_in(fault)) return *cause;
    if (comparison.pair.move.captures() && !comparison.pair.better.captures()) return Cause::hasty_mill;
    if (position.my_phase() == Phase::flying || position.their_phase() == Phase::flying) return Cause::flying;
    const bool leaves_a_mill = SideView(comparison.played.positions()[1], comparison.other()).threats().any();
    const bool misses_a_fork =
        shows(position, comparison.pair.better, Motif::fork) && !shows(position, comparison.pair.move, Motif::fork);
    if (!comparison.plan) {
        if (shows(position, comparison.pair.better, Motif::blocks_mill) && leaves_a_mill) return Cause::missed_block;
        return misses_a_fork ? Cause::missed_fork : Cause::lost_ground;
    }
    if (comparison.is_missed && shows(position, comparison.pair.move, Motif::fork)) return Cause::early_mill;
    if (const auto cause = comparison.is_missed ? cause_in_the_chance(comparison) : std::nullopt) return *cause;
    if (const auto role = backfires(comparison))
        return role == Role::outbid_reply ? Cause::early_mill : Cause::idle_threat;
    switch (comparison.plan->means) {
    case Means::second_mill:
    case Means::mill:
        return either(leaves_a_mill ? Cause::missed_block : Cause::allowed_walk,
                      misses_a_fork ? Cause::missed_fork : Cause::missed_walk);
    case Means::fork:
    case Means::second_threat:
    case Means::two_forks:
    case Means::later_fork: return either(Cause::allowed_fork, Cause::missed_fork);
    case Means::kept_busy:
    case Means::chain: return either(Cause::allowed_chain, Cause::missed_chain);
    case Means::lasting_mill:
    case Means::free_mill: return either(Cause::allowed_free_mill, Cause::missed_free_mill);
    case Means::running_mill: return either(Cause::allowed_running_mill, Cause::missed_running_mill);
    case Means::slow_walk:
    case Means::walk: return either(Cause::allowed_walk, Cause::missed_walk);
    case Means::junctions: return Cause::weak_point;
    case Means::giving_way: return either(Cause::zugzwang, Cause::missed_squeeze);
    default: break;
    }
    return either(position.my_phase() == Phase::placing ? Cause::cramped_placing : Cause::cramped_sliding,
                  Cause::missed_squeeze);
}

}  // namespace millwright
