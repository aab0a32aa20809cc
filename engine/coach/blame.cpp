#include "coach/blame.hpp"

#include "coach/diagnosis.hpp"
#include "coach/remedy.hpp"

namespace millwright {
namespace {

constexpr int soon_after = 5;  // plies
constexpr int few_moves = 4;

// A drawback counts only if the line goes on to use it.
bool is_borne_out(const Fact& drawback, const Comparison& comparison) {
    const Move reply = comparison.reply();
    switch (drawback.motif) {
    case Motif::leaves_post:
    case Motif::ignores_threat:
        // A search may put off a capture that cannot be stopped.
        return !comparison.either_way &&
               (reply.captures() ? drawback.points.has(reply.to)
                                 : !comparison.payoff && drawback.points.has(comparison.pair.better.to));
    case Motif::opens_mill_unsafely:
    case Motif::gives_up_junction: return drawback.points.has(reply.to);
    case Motif::misses_mill: return comparison.pair.better.captures();
    case Motif::lets_fly: return true;
    case Motif::frees_mill:
        return drawback.points.has(reply.from) ||
               (comparison.plan && drawback.points.covers(comparison.plan->mill) && comparison.plan->mill.any());
    case Motif::frees_enemy: return drawback.points.has(reply.from);
    case Motif::loses_room:
        return !comparison.payoff && Room::of(comparison.played.positions()[1], comparison.other()).lead() > 0;
    default: return false;
    }
}

std::optional<Fact> fault_of(const Comparison& comparison) {
    for (const Fact& fact : drawbacks_beside(comparison.pair.position(), comparison.pair.move, comparison.pair.better))
        if (is_borne_out(fact, comparison)) return fact;
    return std::nullopt;
}

// The opponent soon steps onto the point that the move leaves.
std::optional<Reason> lets_in(const Comparison& comparison) {
    const Point left = comparison.pair.move.from;
    if (left == Point::none || comparison.pair.better.from == left) return std::nullopt;
    for (int ply = 1; ply < std::min(comparison.played.plies(), soon_after + 1); ply += 2)
        if (comparison.played.moves()[ply].to == left) return reason::LetsIn{comparison.pair.move, comparison.other()};
    return std::nullopt;
}

// The better move locks a mill in, and after the error it soon opens.
std::optional<Reason> lets_out(const Comparison& comparison) {
    const Position& position = comparison.pair.position();
    const Move move = comparison.pair.move, better = comparison.pair.better;
    const auto locked = fact_about(position, better, Motif::locks_mill);
    if (!locked) return std::nullopt;
    const int last = std::min(comparison.played.plies(), position.placements_left() + soon_after);
    for (int ply = 1; ply < last; ply += 2)
        for (const PointSet mill : locked->lines)
            if (mill.has(comparison.played.moves()[ply].from) && comparison.played.positions()[ply].mine().covers(mill))
                return reason::LetsOut{move, comparison.other(), mill, comparison.played.moves()[ply]};
    return std::nullopt;
}

// What is wrong with the move itself, where that can be seen at once.
std::optional<Reason> first_fault(const Comparison& comparison) {
    if (const auto fact = fault_of(comparison))
        return reason::Observed{Role::fault, {comparison.pair.position(), comparison.pair.move, *fact}};
    if (comparison.is_missed || !comparison.payoff) return std::nullopt;
    return lets_out(comparison).or_else([&] { return lets_in(comparison); });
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
void add_outcome(Reasons& reasons, const Comparison& comparison, int moves_told, Move earlier = {}, Move key = {}) {
    if (!comparison.payoff || comparison.payoff->moves() <= moves_told) return;
    // Where both moves win or both lose, what comes much later is no difference between them.
    if (comparison.value_stands && comparison.payoff->moves() > few_moves) return;
    const bool is_told = moves_told > 0 && !comparison.either_way && comparison.payoff->moves() == moves_told + 1;
    if (is_told && comparison.payoff->forced)
        reasons.emplace_back(reason::Consequence{*comparison.payoff, moves_told});
    else if (!is_plain_already(reasons, *comparison.plan) && !(comparison.plan->is_far() && has_a_plain_cause(reasons)))
        reasons.emplace_back(reason::Planned{*comparison.plan, earlier, comparison.is_missed, key});
}

// A threat that is simply blocked, or a point taken in passing, is not why the reply wins.
bool leads_to_the_plan(const Reason& reply, const Comparison& comparison) {
    const Observation* seen = observation_in(reply);
    if (!seen) return false;
    switch (seen->fact.motif) {
    case Motif::threat: return comparison.payoff->forced || comparison.either_way;
    case Motif::shuts_in: return comparison.plan->is_about_room() || comparison.plan->means == Means::stranded;
    case Motif::takes_junction:
        return comparison.plan->means == Means::junctions || seen->move.to == comparison.pair.better.to;
    case Motif::prevents_fork: return false;
    default: return true;
    }
}

// Where room decides, what the learner can count at once is the first link of the chain.
std::optional<Reason> cramps(const Comparison& comparison, bool forces) {
    constexpr int telling = 2;  // free moves
    const bool room_may_tell =
        comparison.plan &&
        (comparison.plan->is_about_room() || comparison.plan->means == Means::stranded || comparison.plan->is_far());
    if (!room_may_tell || comparison.better.plies() < 2 || comparison.reply().captures() ||
        comparison.pair.position().my_phase() != Phase::placing)
        return std::nullopt;
    const Room room = Room::of(comparison.played.positions()[2], comparison.side());
    if (room.lead() > -telling ||
        Room::of(comparison.better.positions()[2], comparison.side()).lead() < room.lead() + telling)
        return std::nullopt;
    return reason::Cramps{comparison.pair.move, comparison.reply(), comparison.side(), room, forces};
}

void add_punishment(Reasons& reasons, const Comparison& comparison) {
    const Move reply = comparison.reply();
    const Move earlier = reasons.empty() ? comparison.pair.move : Move();
    if (comparison.either_way && reply.captures()) {
        reasons.emplace_back(reason::EitherWay{comparison.other()});
        return add_outcome(reasons, comparison, 0, comparison.pair.move);
    }
    if (!reply.exists()) return;
    Reason answer = reply_reason(comparison.played.positions()[1], reply, earlier);
    const auto role = earlier.exists() ? backfires(comparison) : std::nullopt;
    if (role) answer = in_the_role(answer, *role);
    // A man shut in on one side of the board is not why a mill closes on the other.
    if (const Observation* fact = observation_in(answer);
        role && fact && fact->fact.motif == Motif::shuts_in && !leads_to_the_plan(answer, comparison))
        answer = reason::PlainReply{comparison.other(), reply, *role, earlier};
    const Observation* seen = observation_in(answer);
    const bool is_modest = !seen || seen->fact.traits().force == Force::positional;
    if (const auto room = earlier.exists() && is_modest && role != Role::outbid_reply
                              ? cramps(comparison, role.has_value())
                              : std::nullopt) {
        reasons.push_back(*room);
        return add_outcome(reasons, comparison, 1);
    }
    const auto* opening = reasons.empty() ? nullptr : std::get_if<reason::LetsOut>(&reasons.front());
    const bool is_named = opening && opening->opening == reply;
    const bool is_a_bare_estimate = !comparison.value_stands && seen && seen->fact.traits().force <= Force::tactical;
    // In a game that is still drawn, a fork or a threat that leads to nothing is no reason.
    const bool tells =
        !is_named && (comparison.payoff ? role || leads_to_the_plan(answer, comparison) || comparison.value_stands
                                        : reply.captures() || is_a_bare_estimate);
    if (tells) reasons.push_back(answer);
    if (tells || is_named)
        add_outcome(reasons, comparison, 1);
    else if (!reasons.empty() && std::holds_alternative<reason::CanWait>(reasons.back()))
        add_outcome(reasons, comparison, 0, comparison.pair.move);
    else
        add_outcome(reasons, comparison, 0, earlier, comparison.is_lost && earlier.exists() ? reply : Move());
    if (comparison.either_way && (comparison.is_capture_near || comparison.shared_fork != Point::none))
        reasons.emplace_back(
            reason::EitherWay{comparison.other(), comparison.is_capture_near ? Point::none : comparison.shared_fork});
}

void add_missed_chance(Reasons& reasons, const Comparison& comparison) {
    const Position& position = comparison.pair.position();
    const Move move = comparison.pair.move, better = comparison.pair.better;
    const bool is_named = !reasons.empty();
    const Move reply = comparison.reply();
    const bool is_greedy =
        shows(position, move, Motif::fork) && comparison.played.plies() > 2 && comparison.played.moves()[2].captures();
    const bool is_hasty =
        !is_named && (is_greedy || (move.captures() && !better.captures())) && reply.exists() && comparison.better_wins;
    if (is_hasty && comparison.can_wait())
        reasons.emplace_back(reason::CanWait{move, comparison.other()});
    else if (is_hasty)
        reasons.emplace_back(reason::Refuted{move.captures() ? TemptingMove::capture : TemptingMove::fork, position,
                                             move, reply, Value::draw});
    reasons.push_back(chance_of(comparison));
    const Observation* seen = observation_in(reasons.back());
    add_outcome(reasons, comparison, seen && seen->position != position ? 2 : seen || better.captures() ? 1 : 0);
    if (is_hasty || !comparison.pair.missed_win || !reply.exists()) return;
    if (const auto foiled = is_named ? std::nullopt : how_the_chance_goes(comparison))
        reasons.push_back(*foiled);
    else if (comparison.either_way && reply.captures())
        reasons.emplace_back(reason::EitherWay{comparison.other()});
    else
        reasons.push_back(reply_reason(comparison.played.positions()[1], reply, move, comparison.better_wins));
}

}  // namespace

Explanation explain_error(const MovePair& pair, const Judge& judge, const std::stop_token& stop) {
    const Position& position = pair.position();
    const Comparison comparison = compare_lines(pair, judge, stop);
    const bool misses_the_end = is_lost(comparison.better.positions()[1]);
    const auto fault = misses_the_end ? std::nullopt : first_fault(comparison);

    Reasons reasons;
    if (fault) reasons.push_back(*fault);
    if (misses_the_end) {
        reasons.emplace_back(
            reason::Observed{Role::winning, {position, pair.better, virtues_of(position, pair.better).front()}});
        Reasons rest;
        if (!comparison.is_missed) add_punishment(rest, comparison);
        reasons.append_range(rest);
    } else if (comparison.is_missed) {
        add_missed_chance(reasons, comparison);
    } else {
        if (!fault && comparison.can_wait()) reasons.emplace_back(reason::CanWait{pair.move, comparison.other()});
        add_punishment(reasons, comparison);
        reasons.push_back(remedy_of(comparison, judge, stop));
    }
    if (const auto only = fault || misses_the_end ? std::nullopt : shared_by_the_good(pair.game, pair.move, judge))
        reasons.emplace_back(*only);
    if (const auto obvious = refuted_obvious(pair.game, pair.move, judge, stop)) {
        // Where the threat is carried out at once, why it could not be blocked is the first question.
        const bool comes_first =
            std::holds_alternative<reason::EitherWay>(reasons.front()) && obvious->tempting == TemptingMove::block;
        reasons.insert(comes_first ? reasons.begin() : reasons.end(), *obvious);
    }
    return {.reasons = reasons,
            .line = comparison.played.moves(),
            .better_line = line_to_show(comparison, reasons, judge, stop),
            .cause = cause_of(comparison, fault),
            .is_missed = pair.missed_win,
            .depth = comparison.payoff ? comparison.payoff->moves() : 0};
}

bool names_a_difference(const Explanation& explanation) {
    return explanation.depth > 0 || std::ranges::any_of(explanation.reasons, observation_in);
}

}  // namespace millwright
