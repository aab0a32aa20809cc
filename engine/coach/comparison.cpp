#include "coach/comparison.hpp"

#include "coach/facts.hpp"
#include "search/search.hpp"

namespace millwright {
namespace {

constexpr int longest_shared_capture = 4;  // moves
constexpr int other_replies = 3;
constexpr std::uint64_t ordering_nodes = 3'000;
constexpr int shortest_comparison = 10, short_line = 10;  // plies

std::optional<int> first_capture_by_opponent(const Moves& line) {
    for (int ply = 1; ply < std::ssize(line); ply += 2)
        if (line[ply].captures()) return ply;
    return std::nullopt;
}

bool wins_a_man(const MovePair& pair) { return pair.move.captures() || shows(pair.position(), pair.move, Motif::fork); }

// After a missed win, the reply to show is one that takes away what the win needed.
Move saving_reply(const Comparison& comparison, PointSet wanted_mill, const Judge& judge) {
    const Game so_far = comparison.pair.game.with(comparison.pair.move);
    const Position& next = so_far.position();
    const Moves holding = keeping_moves(judge.move_values(so_far).value_or(MoveValues()));
    if (std::ranges::any_of(holding, &Move::captures)) return {};
    for (const PointSet points :
         {SideView(next, comparison.side()).threats(), PointSet(comparison.pair.better.to), wanted_mill})
        for (const Move reply : holding)
            if (points.has(reply.to)) return reply;
    return {};
}

// Of the replies that win, the first few that a search likes are tried, and the one that shows it soonest is kept.
Continuation quickest_punishment(const MovePair& pair, Continuation best, const Judge& judge,
                                 const std::stop_token& stop) {
    const Position next = after(pair.position(), pair.move);
    if (!best.payoff || std::ssize(best.line) <= short_line || best.line[1].captures()) return best;
    Moves others = keeping_moves(judge.move_values(pair.game.with(pair.move)).value_or(MoveValues()));
    std::erase(others, best.line[1]);
    Searcher searcher(Searcher::tiny_table);
    for (int tried = 0; tried < other_replies && !others.empty() && std::ssize(best.line) > short_line; ++tried) {
        const Move reply = searcher.search(Game(next), {.nodes = ordering_nodes, .only = others, .stop = stop}).best();
        std::erase(others, reply);
        const int most = std::min<int>(in_sight, std::ssize(best.line) - 4);
        Continuation other =
            pursue(pair.game, {pair.move, reply}, {.gainer = next.to_move(), .most_plies = most}, judge, stop);
        if (other.payoff) best = std::move(other);
    }
    return best;
}

// After the capture that only matches the error's, if there is one.
int start_of_chance(const Comparison& comparison) {
    if (!wins_a_man(comparison.pair)) return 1;
    for (int ply = 0; ply + 1 < comparison.better.plies(); ply += 2)
        if (comparison.better.moves()[ply].captures()) return ply + 1;
    return 1;
}

}  // namespace

bool Comparison::can_wait() const {
    const Position& next = better.positions()[1];
    return pair.move.captures() && !pair.better.captures() && SideView(next, side()).threats().has(pair.move.to) &&
           !any_move(next, [&](Move reply) { return SideView(after(next, reply), side()).threats().empty(); });
}

Comparison compare_lines(const MovePair& pair, const Judge& judge, const std::stop_token& stop) {
    const Position& position = pair.position();
    const auto line_of = [&](const Moves& first, Pursuit pursuit) {
        pursuit.least_plies = std::max(shortest_comparison, position.placements_left());
        return pursue(pair.game, first, pursuit, judge, stop);
    };
    const auto played = judge.value(pair.game.with(pair.move)), best = judge.value(pair.game.with(pair.better));
    Comparison comparison{.pair = pair,
                          .is_lost = played == Value::win && best != Value::win,
                          .better_wins = best == Value::loss && played != Value::loss,
                          .value_stands = played && played == best};
    Continuation chance;
    Move reply = pair.reply;
    if (pair.missed_win) {
        // Where the error wins a man too, one man is not what wins.
        chance = line_of({pair.better}, {.gainer = comparison.side(), .discounted = wins_a_man(pair)});
        const PointSet mill = chance.payoff ? plan_of(game_of(pair.game, chance.line), 1).mill : PointSet();
        if (!reply.exists()) reply = saving_reply(comparison, mill, judge);
    }
    Continuation sequel = line_of(reply.exists() ? Moves{pair.move, reply} : Moves{pair.move}, {comparison.other()});
    if (comparison.is_lost && !reply.exists()) sequel = quickest_punishment(pair, std::move(sequel), judge, stop);

    int first = 1;
    if (const auto taken = first_capture_by_opponent(sequel.line);
        taken && (*taken + 1) / 2 <= longest_shared_capture) {
        const bool is_last = *taken + 1 == std::ssize(sequel.line);
        comparison.either_way = !(is_last && is_lost(game_of(pair.game, sequel.line).position())) &&
                                can_force_a_capture(pair.game.with(pair.better), (*taken + 1) / 2, stop);
        if (comparison.either_way) first = *taken + 1;
        comparison.is_capture_near = *taken <= 3;
        if (const Game line = game_of(pair.game, sequel.line);
            comparison.either_way && *taken > 3 && can_force_a_capture(line.up_to(1), longest_shared_capture, stop) &&
            shows(line.positions()[*taken - 2], line.moves()[*taken - 2], Motif::fork))
            comparison.shared_fork = line.moves()[*taken - 2].to;
        if (comparison.either_way && is_last)
            sequel = line_of(sequel.line, {.gainer = comparison.other(), .discounted = 1});
    }
    if (!pair.missed_win)
        chance = line_of({pair.better},
                         {.gainer = comparison.side(), .discounted = sequel.payoff && pair.better.captures()});
    comparison.played = game_of(pair.game, sequel.line);
    comparison.better = game_of(pair.game, chance.line);
    comparison.is_missed = pair.missed_win || (!sequel.payoff && chance.payoff);
    comparison.payoff = comparison.is_missed ? chance.payoff : sequel.payoff;
    if (comparison.payoff)
        comparison.plan = comparison.is_missed
                              ? plan_of(comparison.better, start_of_chance(comparison), comparison.played)
                              : plan_of(comparison.played, first, comparison.better);
    return comparison;
}

}  // namespace millwright
