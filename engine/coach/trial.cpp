#include "coach/trial.hpp"

#include "coach/facts.hpp"
#include "search/search.hpp"

namespace millwright {
namespace {

constexpr int longest_shared_capture = 4;  // moves
constexpr int other_replies = 3;
constexpr std::uint64_t ordering_nodes = 3'000;
constexpr int shortest_trial = 10, short_line = 10;  // plies

std::optional<int> first_capture_by_opponent(const Moves& line) {
    for (int ply = 1; ply < std::ssize(line); ply += 2)
        if (line[ply].captures()) return ply;
    return std::nullopt;
}

bool wins_a_man(const Charge& charge) {
    return charge.move.captures() || shows(charge.position(), charge.move, Motif::fork);
}

// After a missed win, the reply to show is one that takes away what the win needed.
Move saving_reply(const Trial& trial, PointSet wanted_mill, const Judge& judge) {
    const Game so_far = trial.charge.game.with(trial.charge.move);
    const Position& next = so_far.position();
    const Moves holding = keeping_moves(judge.move_values(so_far).value_or(MoveValues()));
    if (std::ranges::any_of(holding, &Move::captures)) return {};
    for (const PointSet points : {Camp(next, trial.side()).threats(), PointSet(trial.charge.better.to), wanted_mill})
        for (const Move reply : holding)
            if (points.has(reply.to)) return reply;
    return {};
}

// Of the replies that win, the first few that a search likes are tried, and the one that shows it soonest is kept.
Continuation quickest_punishment(const Charge& charge, Continuation best, const Judge& judge,
                                 const std::stop_token& stop) {
    const Position next = after(charge.position(), charge.move);
    if (!best.payoff || std::ssize(best.line) <= short_line || best.line[1].captures()) return best;
    Moves others = keeping_moves(judge.move_values(charge.game.with(charge.move)).value_or(MoveValues()));
    std::erase(others, best.line[1]);
    Searcher searcher(Searcher::tiny_table);
    for (int tried = 0; tried < other_replies && !others.empty() && std::ssize(best.line) > short_line; ++tried) {
        const Move reply = searcher.search(Game(next), {.nodes = ordering_nodes, .only = others, .stop = stop}).best();
        std::erase(others, reply);
        const int most = std::min<int>(in_sight, std::ssize(best.line) - 4);
        Continuation other =
            pursue(charge.game, {charge.move, reply}, {.gainer = next.to_move(), .most_plies = most}, judge, stop);
        if (other.payoff) best = std::move(other);
    }
    return best;
}

// After the capture that only matches the error's, if there is one.
int start_of_chance(const Trial& trial) {
    if (!wins_a_man(trial.charge)) return 1;
    for (int ply = 0; ply + 1 < trial.better.plies(); ply += 2)
        if (trial.better.moves()[ply].captures()) return ply + 1;
    return 1;
}

}  // namespace

bool Trial::can_wait() const {
    const Position& next = better.positions()[1];
    return charge.move.captures() && !charge.better.captures() && Camp(next, side()).threats().has(charge.move.to) &&
           !any_move(next, [&](Move reply) { return Camp(after(next, reply), side()).threats().empty(); });
}

Trial try_both(const Charge& charge, const Judge& judge, const std::stop_token& stop) {
    const Position& position = charge.position();
    const auto line_of = [&](const Moves& first, Pursuit pursuit) {
        pursuit.least_plies = std::max(shortest_trial, position.placements_left());
        return pursue(charge.game, first, pursuit, judge, stop);
    };
    const auto played = judge.value(charge.game.with(charge.move)), best = judge.value(charge.game.with(charge.better));
    Trial trial{.charge = charge,
                .is_lost = played == Value::win && best != Value::win,
                .better_wins = best == Value::loss && played != Value::loss,
                .value_stands = played && played == best};
    Continuation chance;
    Move reply = charge.reply;
    if (charge.missed_win) {
        // Where the error wins a man too, one man is not what wins.
        chance = line_of({charge.better}, {.gainer = trial.side(), .discounted = wins_a_man(charge)});
        const PointSet mill = chance.payoff ? plan_of(game_of(charge.game, chance.line), 1).mill : PointSet();
        if (!reply.exists()) reply = saving_reply(trial, mill, judge);
    }
    Continuation sequel = line_of(reply.exists() ? Moves{charge.move, reply} : Moves{charge.move}, {trial.other()});
    if (trial.is_lost && !reply.exists()) sequel = quickest_punishment(charge, std::move(sequel), judge, stop);

    int first = 1;
    if (const auto taken = first_capture_by_opponent(sequel.line);
        taken && (*taken + 1) / 2 <= longest_shared_capture) {
        const bool is_last = *taken + 1 == std::ssize(sequel.line);
        trial.either_way = !(is_last && is_lost(game_of(charge.game, sequel.line).position())) &&
                           can_force_a_capture(charge.game.with(charge.better), (*taken + 1) / 2, stop);
        if (trial.either_way) first = *taken + 1;
        trial.is_capture_near = *taken <= 3;
        if (const Game line = game_of(charge.game, sequel.line);
            trial.either_way && *taken > 3 && can_force_a_capture(line.up_to(1), longest_shared_capture, stop) &&
            shows(line.positions()[*taken - 2], line.moves()[*taken - 2], Motif::fork))
            trial.shared_fork = line.moves()[*taken - 2].to;
        if (trial.either_way && is_last) sequel = line_of(sequel.line, {.gainer = trial.other(), .discounted = 1});
    }
    if (!charge.missed_win)
        chance =
            line_of({charge.better}, {.gainer = trial.side(), .discounted = sequel.payoff && charge.better.captures()});
    trial.played = game_of(charge.game, sequel.line);
    trial.better = game_of(charge.game, chance.line);
    trial.is_missed = charge.missed_win || (!sequel.payoff && chance.payoff);
    trial.payoff = trial.is_missed ? chance.payoff : sequel.payoff;
    if (trial.payoff)
        trial.plan = trial.is_missed ? plan_of(trial.better, start_of_chance(trial), trial.played)
                                     : plan_of(trial.played, first, trial.better);
    return trial;
}

}  // namespace millwright
