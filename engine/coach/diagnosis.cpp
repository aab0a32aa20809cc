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
std::optional<Cause> cause_in_the_chance(const Trial& trial) {
    for (const Fact& fact : edges_over(trial.charge.position(), trial.charge.better, trial.charge.move)) {
        if (fact.motif == Motif::builds_running_mill) return Cause::missed_running_mill;
        if (fact.motif == Motif::opens_mill_safely) return Cause::missed_free_mill;
        if (fact.motif == Motif::locks_mill) return Cause::allowed_free_mill;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Role> backfires(const Trial& trial) {
    const Position& position = trial.charge.position();
    const Move move = trial.charge.move, reply = trial.reply();
    if (!trial.payoff || trial.is_missed || !makes_a_threat(position, move) || reply.captures() ||
        shows(position, move, Motif::blocks_mill) ||
        !Camp(trial.played.positions()[1], trial.side()).threats().has(reply.to))
        return std::nullopt;
    const bool wins_a_man =
        shows(position, move, Motif::fork) && trial.played.plies() > 2 && trial.played.moves()[2].captures();
    return wins_a_man ? Role::outbid_reply : Role::invited_reply;
}

Cause cause_of(const Trial& trial, const std::optional<Reason>& fault) {
    const Position& position = trial.charge.position();
    const auto either = [&](Cause allowed, Cause missed) { return trial.is_missed ? missed : allowed; };
    if (is_lost(trial.better.positions()[1])) return Cause::missed_end;
    if (trial.is_twin()) return Cause::wrong_man;
    if (trial.is_missed && trial.charge.better.captures() && !trial.charge.move.captures()) return Cause::missed_mill;
    // Whatever else the man who steps in goes on to do, he got there because the mill was opened.
    if (shows(position, trial.charge.move, Motif::opens_mill_unsafely) && !trial.reply().captures() &&
        trial.reply().to == trial.charge.move.from)
        return Cause::unsafe_opening;
    if (const auto cause = cause_in(fault)) return *cause;
    if (trial.charge.move.captures() && !trial.charge.better.captures()) return Cause::hasty_mill;
    if (position.my_phase() == Phase::flying || position.their_phase() == Phase::flying) return Cause::flying;
    const bool leaves_a_mill = Camp(trial.played.positions()[1], trial.other()).threats().any();
    const bool misses_a_fork =
        shows(position, trial.charge.better, Motif::fork) && !shows(position, trial.charge.move, Motif::fork);
    if (!trial.plan) {
        if (shows(position, trial.charge.better, Motif::blocks_mill) && leaves_a_mill) return Cause::missed_block;
        return misses_a_fork ? Cause::missed_fork : Cause::lost_ground;
    }
    if (trial.is_missed && shows(position, trial.charge.move, Motif::fork)) return Cause::early_mill;
    if (const auto cause = trial.is_missed ? cause_in_the_chance(trial) : std::nullopt) return *cause;
    if (const auto role = backfires(trial)) return role == Role::outbid_reply ? Cause::early_mill : Cause::idle_threat;
    switch (trial.plan->means) {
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
