#include "coach/blame.hpp"

namespace millwright {
namespace {

constexpr int longest_shared_capture = 4;  // moves

// The two lines, and what the one that pays off comes to.
struct Trial {
    Charge charge;
    Game played, better;
    std::optional<Payoff> payoff;  // the opponent's after the move, or else the mover's after the better one
    std::optional<Plan> plan;
    bool is_missed = false;   // it is the latter
    bool either_way = false;  // the opponent's first capture follows the better move too

    Side other() const { return opponent(charge.position.to_move()); }
    Move reply() const { return played.plies() > 1 ? played.moves()[1] : Move(); }
    bool is_twin() const { return charge.move.without_capture() == charge.better.without_capture(); }
};

std::optional<int> first_capture_by_opponent(const Moves& line) {
    for (int ply = 1; ply < std::ssize(line); ply += 2)
        if (line[ply].captures()) return ply;
    return std::nullopt;
}

// After a missed win, the reply to show is one that takes away what the win needed.
Move saving_reply(const Trial& trial, const Tables& tables) {
    const Position next = after(trial.charge.position, trial.charge.move);
    const Moves holding = keeping_moves(tables.move_values(next).value_or(MoveValues()));
    const PointSet threats = Camp(next, trial.charge.position.to_move()).threats();
    if (std::ranges::any_of(holding, &Move::captures)) return {};
    for (const PointSet points :
         {threats, PointSet(trial.charge.better.to), trial.plan ? trial.plan->mill : PointSet()})
        for (const Move reply : holding)
            if (points.has(reply.to)) return reply;
    return {};
}

Moves opening_with(Move move, Move reply) { return reply.exists() ? Moves{move, reply} : Moves{move}; }

Trial try_both(const Charge& charge, const Tables& tables, const std::stop_token& stop) {
    const Position& position = charge.position;
    const int least = std::max(10, position.placements_left());
    const auto pursue = [&](const Moves& first, Side gainer, int discounted = 0) {
        return follow(position, first, {.gainer = gainer, .discounted = discounted, .least_plies = least}, tables,
                      stop);
    };
    Trial trial{charge};
    const Continuation chance = pursue({charge.better}, position.to_move());
    trial.better = game_of(position, chance.line);
    if (charge.missed_win && chance.payoff) trial.plan = plan_of(trial.better, 1);
    const Move reply = charge.missed_win && !charge.reply.exists() ? saving_reply(trial, tables) : charge.reply;
    Continuation sequel = pursue(opening_with(charge.move, reply), trial.other());

    int first = 1;
    if (const auto taken = first_capture_by_opponent(sequel.line);
        taken && (*taken + 1) / 2 <= longest_shared_capture) {
        const bool is_last = *taken + 1 == std::ssize(sequel.line);
        trial.either_way = !(is_last && is_lost(game_of(position, sequel.line).position())) &&
                           can_force_a_capture(after(position, charge.better), (*taken + 1) / 2, stop);
        if (trial.either_way) first = *taken + 1;
        if (trial.either_way && is_last) sequel = pursue(sequel.line, trial.other(), 1);
    }
    trial.played = game_of(position, sequel.line);
    trial.is_missed = charge.missed_win || (!sequel.payoff && chance.payoff);
    trial.payoff = trial.is_missed ? chance.payoff : sequel.payoff;
    if (trial.payoff)
        trial.plan =
            trial.is_missed ? plan_of(trial.better, 1, trial.played) : plan_of(trial.played, first, trial.better);
    return trial;
}

// A drawback counts only if the line goes on to use it.
bool is_borne_out(const Fact& drawback, const Trial& trial) {
    const Move reply = trial.reply();
    switch (drawback.motif) {
    case Motif::leaves_post:
    case Motif::ignores_threat: return reply.captures() && drawback.points.has(reply.to) && !trial.either_way;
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
    for (const Fact& fact : drawbacks_beside(trial.charge.position, trial.charge.move, trial.charge.better))
        if (is_borne_out(fact, trial)) return fact;
    return std::nullopt;
}

bool lets_in(const Trial& trial) {
    const Point left = trial.charge.move.from;
    return left != Point::none && trial.reply().to == left && trial.charge.better.from != left;
}

// What the line comes to after its moves that are told already. `earlier` is the move that it follows, if that needs
// saying.
void add_outcome(Reasons& reasons, const Trial& trial, int moves_told, Move earlier) {
    if (!trial.payoff || trial.payoff->moves() <= moves_told) return;
    const bool is_told = moves_told > 0 && !trial.either_way && trial.payoff->moves() == moves_told + 1;
    if (is_told && trial.payoff->forced)
        reasons.emplace_back(reason::Consequence{*trial.payoff, moves_told});
    else
        reasons.emplace_back(reason::Planned{*trial.plan, earlier, trial.is_missed});
}

void add_punishment(Reasons& reasons, const Trial& trial) {
    const Move move = trial.charge.move;
    const bool is_named = !reasons.empty();
    int told = 0;
    if (trial.reply().exists() && !(trial.either_way && trial.reply().captures())) {
        const Reason answer = reply_reason(trial.played.positions()[1], trial.reply(), is_named ? Move() : move);
        const Observation* seen = observation_in(answer);
        // In a game that is still drawn, a fork or a threat that leads to nothing is no reason.
        told = trial.payoff ? seen || !is_named : trial.reply().captures();
        if (told) reasons.push_back(answer);
    }
    add_outcome(reasons, trial, told, is_named || told ? Move() : move);
    if (trial.either_way) reasons.emplace_back(reason::EitherWay{trial.other()});
}

std::optional<Fact> edge_of(const Trial& trial, bool weighty) {
    for (const Fact& fact : edges_over(trial.charge.position, trial.charge.better, trial.charge.move)) {
        const bool is_slight = fact.motif == Motif::threat || fact.traits().force == Force::positional;
        const bool is_empty =
            fact.motif == Motif::gains_room && Room::of(trial.better.positions()[1], trial.other()).lead() >= 0;
        if (!is_empty && !(weighty && is_slight)) return fact;
    }
    return std::nullopt;
}

Reason remedy_of(const Trial& trial, const Tables& tables, const std::stop_token& stop) {
    const auto& [position, move, better, missed_win, settled_reply] = trial.charge;
    const auto observed = [&](const Fact& fact) { return reason::Observed{Role::better, {position, better, fact}}; };
    if (const auto edge = edge_of(trial, true)) return observed(*edge);
    if (const auto parry = plain_parry(trial.played, better, trial.plan ? trial.plan->mill : PointSet());
        parry && trial.payoff)
        return *parry;

    reason::Parries parries{.other = trial.other(), .move = better, .reply = trial.reply()};
    if (trial.plan && trial.plan->is_about_room() && trial.plan->ply <= trial.better.plies()) {
        parries.parry = Parry::room;
        parries.room = Room::of(trial.better.positions()[trial.plan->ply], position.to_move());
        if (parries.room.own > trial.plan->room.other && -parries.room.lead() < trial.plan->room.lead()) return parries;
    }
    if (const auto edge = edge_of(trial, false)) return observed(*edge);
    const Position next = trial.better.positions()[1];
    const bool is_proven = tables.value(next) == Value::draw && tables.throws_away(position, move);
    if (trial.payoff && is_legal(next, trial.reply()) && !is_lost(after(next, trial.reply()))) {
        const Position met = after(next, trial.reply());
        parries.parry = Parry::answer;
        parries.answer = plain_best_move(met, tables, stop);
        if (is_proven || !can_force_a_capture(after(met, parries.answer), trial.payoff->moves() - 1, stop))
            return parries;
    }
    parries.parry = is_proven ? Parry::holds : Parry::unexplained;
    return parries;
}

void add_missed_chance(Reasons& reasons, const Trial& trial) {
    const auto& [position, move, better, missed_win, settled_reply] = trial.charge;
    const bool is_named = !reasons.empty();
    const auto edge = edge_of(trial, false);
    if (edge)
        reasons.emplace_back(reason::Observed{missed_win ? Role::winning : Role::better, {position, better, *edge}});
    else
        reasons.emplace_back(reason::PlainBetter{better, missed_win});
    add_outcome(reasons, trial, edge ? 1 : 0, {});
    if (missed_win && trial.reply().exists() && !is_lost(trial.better.positions()[1]) &&
        !(trial.either_way && trial.reply().captures()))
        reasons.push_back(reply_reason(trial.played.positions()[1], trial.reply(), move, true));
    else if (!is_named && trial.either_way)
        reasons.emplace_back(reason::EitherWay{trial.other()});
}

std::optional<Cause> cause_in(const std::optional<Fact>& fault) {
    switch (fault ? fault->motif : Motif::threat) {
    case Motif::ignores_threat: return Cause::missed_block;
    case Motif::leaves_post: return Cause::left_post;
    case Motif::misses_mill: return Cause::missed_mill;
    case Motif::opens_mill_unsafely: return Cause::unsafe_opening;
    case Motif::frees_mill: return Cause::allowed_free_mill;
    case Motif::lets_fly: return Cause::early_flying;
    default: return std::nullopt;
    }
}

Cause cause_of(const Trial& trial, const std::optional<Fact>& fault) {
    const Position& position = trial.charge.position;
    const auto either = [&](Cause allowed, Cause missed) { return trial.is_missed ? missed : allowed; };
    if (is_lost(trial.better.positions()[1])) return Cause::missed_end;
    if (trial.is_twin()) return Cause::wrong_man;
    if (const auto cause = cause_in(fault)) return *cause;
    if (trial.charge.move.captures() && !trial.charge.better.captures()) return Cause::hasty_mill;
    if (position.my_phase() == Phase::flying || position.their_phase() == Phase::flying) return Cause::flying;
    if (!trial.plan) return Cause::lost_ground;
    switch (trial.plan->means) {
    case Means::mill: return either(Cause::missed_block, Cause::missed_mill);
    case Means::fork:
    case Means::later_fork: return either(Cause::allowed_fork, Cause::missed_fork);
    case Means::chain: return either(Cause::allowed_chain, Cause::missed_chain);
    case Means::free_mill: return either(Cause::allowed_free_mill, Cause::missed_free_mill);
    case Means::running_mill: return either(Cause::allowed_running_mill, Cause::missed_running_mill);
    case Means::walk: return either(Cause::allowed_walk, Cause::missed_walk);
    default: break;
    }
    return either(position.my_phase() == Phase::placing ? Cause::cramped_placing : Cause::cramped_sliding,
                  Cause::missed_squeeze);
}

}  // namespace

Explanation explain_error(const Charge& charge, const Tables& tables, const std::stop_token& stop) {
    const Position& position = charge.position;
    const Trial trial = try_both(charge, tables, stop);
    const bool misses_the_end = is_lost(trial.better.positions()[1]);
    const auto fault = misses_the_end ? std::nullopt : fault_of(trial);

    Reasons reasons;
    if (fault)
        reasons.emplace_back(reason::Observed{Role::fault, {position, charge.move, *fault}});
    else if (!misses_the_end && !trial.is_missed && trial.payoff && lets_in(trial))
        reasons.emplace_back(reason::LetsIn{charge.move, trial.other()});
    if (misses_the_end) {
        reasons.emplace_back(
            reason::Observed{Role::winning, {position, charge.better, virtues_of(position, charge.better).front()}});
        Reasons rest;
        if (!trial.is_missed) add_punishment(rest, trial);
        reasons.append_range(rest);
    } else if (trial.is_missed) {
        add_missed_chance(reasons, trial);
    } else {
        add_punishment(reasons, trial);
        reasons.push_back(remedy_of(trial, tables, stop));
    }
    if (auto obvious = refuted_obvious(position, charge.move, tables, stop)) reasons.emplace_back(*obvious);
    return {reasons,
            trial.played.moves(),
            trial.better.moves(),
            cause_of(trial, fault),
            charge.missed_win,
            trial.payoff ? trial.payoff->moves() : 0};
}

bool names_a_difference(const Explanation& explanation) {
    return explanation.depth > 0 || std::ranges::any_of(explanation.reasons, observation_in);
}

}  // namespace millwright
