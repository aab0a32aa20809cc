#include "coach/blame.hpp"

#include "coach/diagnosis.hpp"
#include "coach/remedy.hpp"

namespace millwright {
namespace {

constexpr int soon_after = 5;  // plies
constexpr int few_moves = 4;

// A drawback counts only if the line goes on to use it.
bool is_borne_out(const Fact& drawback, const Trial& trial) {
    const Move reply = trial.reply();
    switch (drawback.motif) {
    case Motif::leaves_post:
    case Motif::ignores_threat:
        // A search may put off a capture that cannot be stopped.
        return !trial.either_way && (reply.captures() ? drawback.points.has(reply.to)
                                                      : !trial.payoff && drawback.points.has(trial.charge.better.to));
    case Motif::opens_mill_unsafely:
    case Motif::gives_up_junction: return drawback.points.has(reply.to);
    case Motif::misses_mill: return trial.charge.better.captures();
    case Motif::lets_fly: return true;
    case Motif::frees_mill:
        return drawback.points.has(reply.from) ||
               (trial.plan && drawback.points.covers(trial.plan->mill) && trial.plan->mill.any());
    case Motif::frees_enemy: return drawback.points.has(reply.from);
    case Motif::loses_room: return !trial.payoff && Room::of(trial.played.positions()[1], trial.other()).lead() > 0;
    default: return false;
    }
}

std::optional<Fact> fault_of(const Trial& trial) {
    for (const Fact& fact : drawbacks_beside(trial.charge.position(), trial.charge.move, trial.charge.better))
        if (is_borne_out(fact, trial)) return fact;
    return std::nullopt;
}

// The opponent soon steps onto the point that the move leaves.
std::optional<Reason> lets_in(const Trial& trial) {
    const Point left = trial.charge.move.from;
    if (left == Point::none || trial.charge.better.from == left) return std::nullopt;
    for (int ply = 1; ply < std::min(trial.played.plies(), soon_after + 1); ply += 2)
        if (trial.played.moves()[ply].to == left) return reason::LetsIn{trial.charge.move, trial.other()};
    return std::nullopt;
}

// The better move locks a mill in, and after the error it soon opens.
std::optional<Reason> lets_out(const Trial& trial) {
    const Position& position = trial.charge.position();
    const Move move = trial.charge.move, better = trial.charge.better;
    const auto locked = fact_about(position, better, Motif::locks_mill);
    if (!locked) return std::nullopt;
    const int last = std::min(trial.played.plies(), position.placements_left() + soon_after);
    for (int ply = 1; ply < last; ply += 2)
        for (const PointSet mill : locked->lines)
            if (mill.has(trial.played.moves()[ply].from) && trial.played.positions()[ply].mine().covers(mill))
                return reason::LetsOut{move, trial.other(), mill, trial.played.moves()[ply]};
    return std::nullopt;
}

// What is wrong with the move itself, where that can be seen at once.
std::optional<Reason> first_fault(const Trial& trial) {
    if (const auto fact = fault_of(trial))
        return reason::Observed{Role::fault, {trial.charge.position(), trial.charge.move, *fact}};
    if (trial.is_missed || !trial.payoff) return std::nullopt;
    return lets_out(trial).or_else([&] { return lets_in(trial); });
}

// The last reason has just shown the fork, or the mill opening, that the plan consists of.
bool is_plain_already(const Reasons& reasons, const Plan& plan) {
    if (reasons.empty()) return false;
    if (const auto* out = std::get_if<reason::LetsOut>(&reasons.back()))
        return plan.means == Means::free_mill && out->mill == plan.mill;
    const Observation* seen = observation_in(reasons.back());
    if (!seen) return false;
    if (seen->fact.motif == Motif::fork) return plan.is_fork() && plan.point == seen->move.to;
    return seen->fact.motif == Motif::opens_mill_safely && plan.means == Means::free_mill &&
           seen->fact.lines.front() == plan.mill;
}

bool has_a_plain_cause(const Reasons& reasons) {
    if (reasons.empty()) return false;
    const auto* first = std::get_if<reason::Observed>(&reasons.front());
    return std::holds_alternative<reason::LetsOut>(reasons.front()) ||
           std::holds_alternative<reason::Cramps>(reasons.front()) ||
           (first && first->role == Role::fault && first->observation.fact.traits().light == Light::enemy_threat);
}

// What the line comes to after its moves that are told already. `earlier` is the move that it follows, and `key` the
// reply that starts it, where those need saying.
void add_outcome(Reasons& reasons, const Trial& trial, int moves_told, Move earlier = {}, Move key = {}) {
    if (!trial.payoff || trial.payoff->moves() <= moves_told) return;
    // Where both moves win or both lose, what comes much later is no difference between them.
    if (trial.value_stands && trial.payoff->moves() > few_moves) return;
    const bool is_told = moves_told > 0 && !trial.either_way && trial.payoff->moves() == moves_told + 1;
    if (is_told && trial.payoff->forced)
        reasons.emplace_back(reason::Consequence{*trial.payoff, moves_told});
    else if (!is_plain_already(reasons, *trial.plan) && !(trial.plan->is_far() && has_a_plain_cause(reasons)))
        reasons.emplace_back(reason::Planned{*trial.plan, earlier, trial.is_missed, key});
}

// A threat that is simply blocked, or a point taken in passing, is not why the reply wins.
bool leads_to_the_plan(const Reason& reply, const Trial& trial) {
    const Observation* seen = observation_in(reply);
    if (!seen) return false;
    switch (seen->fact.motif) {
    case Motif::threat: return trial.payoff->forced || trial.either_way;
    case Motif::shuts_in: return trial.plan->is_about_room() || trial.plan->means == Means::stranded;
    case Motif::takes_junction: return trial.plan->means == Means::junctions || seen->move.to == trial.charge.better.to;
    case Motif::prevents_fork: return false;
    default: return true;
    }
}

// Where room decides, what the learner can count at once is the first link of the chain.
std::optional<Reason> cramps(const Trial& trial, bool forces) {
    constexpr int telling = 2;  // free moves
    const bool room_may_tell =
        trial.plan && (trial.plan->is_about_room() || trial.plan->means == Means::stranded || trial.plan->is_far());
    if (!room_may_tell || trial.better.plies() < 2 || trial.reply().captures() ||
        trial.charge.position().my_phase() != Phase::placing)
        return std::nullopt;
    const Room room = Room::of(trial.played.positions()[2], trial.side());
    if (room.lead() > -telling || Room::of(trial.better.positions()[2], trial.side()).lead() < room.lead() + telling)
        return std::nullopt;
    return reason::Cramps{trial.charge.move, trial.reply(), trial.side(), room, forces};
}

void add_punishment(Reasons& reasons, const Trial& trial) {
    const Move reply = trial.reply();
    const Move earlier = reasons.empty() ? trial.charge.move : Move();
    if (trial.either_way && reply.captures()) {
        reasons.emplace_back(reason::EitherWay{trial.other()});
        return add_outcome(reasons, trial, 0, trial.charge.move);
    }
    if (!reply.exists()) return;
    Reason answer = reply_reason(trial.played.positions()[1], reply, earlier);
    const auto role = earlier.exists() ? backfires(trial) : std::nullopt;
    if (role) answer = in_the_role(answer, *role);
    // A man shut in on one side of the board is not why a mill closes on the other.
    if (const Observation* fact = observation_in(answer);
        role && fact && fact->fact.motif == Motif::shuts_in && !leads_to_the_plan(answer, trial))
        answer = reason::PlainReply{trial.other(), reply, *role, earlier};
    const Observation* seen = observation_in(answer);
    const bool is_modest = !seen || seen->fact.traits().force == Force::positional;
    if (const auto room = earlier.exists() && is_modest && role != Role::outbid_reply ? cramps(trial, role.has_value())
                                                                                      : std::nullopt) {
        reasons.push_back(*room);
        return add_outcome(reasons, trial, 1);
    }
    const auto* opening = reasons.empty() ? nullptr : std::get_if<reason::LetsOut>(&reasons.front());
    const bool is_named = opening && opening->opening == reply;
    const bool is_a_bare_estimate = !trial.value_stands && seen && seen->fact.traits().force <= Force::tactical;
    // In a game that is still drawn, a fork or a threat that leads to nothing is no reason.
    const bool tells = !is_named && (trial.payoff ? role || leads_to_the_plan(answer, trial) || trial.value_stands
                                                  : reply.captures() || is_a_bare_estimate);
    if (tells) reasons.push_back(answer);
    if (tells || is_named)
        add_outcome(reasons, trial, 1);
    else if (!reasons.empty() && std::holds_alternative<reason::CanWait>(reasons.back()))
        add_outcome(reasons, trial, 0, trial.charge.move);
    else
        add_outcome(reasons, trial, 0, earlier, trial.is_lost && earlier.exists() ? reply : Move());
    if (trial.either_way && (trial.is_capture_near || trial.shared_fork != Point::none))
        reasons.emplace_back(reason::EitherWay{trial.other(), trial.is_capture_near ? Point::none : trial.shared_fork});
}

void add_missed_chance(Reasons& reasons, const Trial& trial) {
    const Position& position = trial.charge.position();
    const Move move = trial.charge.move, better = trial.charge.better;
    const bool is_named = !reasons.empty();
    const Move reply = trial.reply();
    const bool is_greedy =
        shows(position, move, Motif::fork) && trial.played.plies() > 2 && trial.played.moves()[2].captures();
    const bool is_hasty =
        !is_named && (is_greedy || (move.captures() && !better.captures())) && reply.exists() && trial.better_wins;
    if (is_hasty && trial.can_wait())
        reasons.emplace_back(reason::CanWait{move, trial.other()});
    else if (is_hasty)
        reasons.emplace_back(
            reason::Refuted{move.captures() ? Lure::capture : Lure::fork, position, move, reply, Value::draw});
    reasons.push_back(chance_of(trial));
    const Observation* seen = observation_in(reasons.back());
    add_outcome(reasons, trial, seen && seen->position != position ? 2 : seen || better.captures() ? 1 : 0);
    if (is_hasty || !trial.charge.missed_win || !reply.exists()) return;
    if (const auto foiled = is_named ? std::nullopt : how_the_chance_goes(trial))
        reasons.push_back(*foiled);
    else if (trial.either_way && reply.captures())
        reasons.emplace_back(reason::EitherWay{trial.other()});
    else
        reasons.push_back(reply_reason(trial.played.positions()[1], reply, move, trial.better_wins));
}

}  // namespace

Explanation explain_error(const Charge& charge, const Judge& judge, const std::stop_token& stop) {
    const Position& position = charge.position();
    const Trial trial = try_both(charge, judge, stop);
    const bool misses_the_end = is_lost(trial.better.positions()[1]);
    const auto fault = misses_the_end ? std::nullopt : first_fault(trial);

    Reasons reasons;
    if (fault) reasons.push_back(*fault);
    if (misses_the_end) {
        reasons.emplace_back(
            reason::Observed{Role::winning, {position, charge.better, virtues_of(position, charge.better).front()}});
        Reasons rest;
        if (!trial.is_missed) add_punishment(rest, trial);
        reasons.append_range(rest);
    } else if (trial.is_missed) {
        add_missed_chance(reasons, trial);
    } else {
        if (!fault && trial.can_wait()) reasons.emplace_back(reason::CanWait{charge.move, trial.other()});
        add_punishment(reasons, trial);
        reasons.push_back(remedy_of(trial, judge, stop));
    }
    if (const auto only = fault || misses_the_end ? std::nullopt : shared_by_the_good(charge.game, charge.move, judge))
        reasons.emplace_back(*only);
    if (const auto obvious = refuted_obvious(charge.game, charge.move, judge, stop)) {
        // Where the threat is carried out at once, why it could not be blocked is the first question.
        const bool comes_first =
            std::holds_alternative<reason::EitherWay>(reasons.front()) && obvious->lure == Lure::block;
        reasons.insert(comes_first ? reasons.begin() : reasons.end(), *obvious);
    }
    return {.reasons = reasons,
            .line = trial.played.moves(),
            .better_line = line_to_show(trial, reasons, judge, stop),
            .cause = cause_of(trial, fault),
            .is_missed = charge.missed_win,
            .depth = trial.payoff ? trial.payoff->moves() : 0};
}

bool names_a_difference(const Explanation& explanation) {
    return explanation.depth > 0 || std::ranges::any_of(explanation.reasons, observation_in);
}

}  // namespace millwright
