#pragma once

#include <algorithm>
#include <vector>

#include "rules/mills.hpp"
#include "rules/position.hpp"

namespace millwright {

// The points where `men` could close a mill if it were their turn.
constexpr PointSet closing_points(PointSet men, PointSet empty, Phase phase) {
    const ThirdPoints third(men);
    return empty & (phase == Phase::sliding ? third.reached_by(men) : third.all());
}

constexpr bool closes_mill(PointSet men, Move move) {
    const PointSet moved = (men - move.from) | move.to;
    const auto& lines = lines_through(move.to);
    return moved.covers(lines[0]) || moved.covers(lines[1]);
}

constexpr bool is_blocked(const Position& position) {
    return position.my_phase() == Phase::sliding && (adjacent(position.mine()) & position.empty()).empty();
}

constexpr bool is_lost(const Position& position) { return position.my_total() < 3 || is_blocked(position); }

// Calls visit(move) for each legal move that ends on one of `targets`, until it returns true. Ignores the draw rules.
constexpr bool any_move_to(const Position& position, PointSet targets, const auto& visit) {
    if (position.my_total() < 3) return false;
    const PointSet mine = position.mine();
    const Phase phase = position.my_phase();
    const PointSet closing = position.would_a_mill_take() ? ThirdPoints(mine).all() : PointSet();
    const auto with_captures = [&](Move move) {
        if (!closing.has(move.to) || !closes_mill(mine, move)) return visit(move);
        for (const Point victim : position.capturable())
            if (visit(Move{move.from, move.to, victim})) return true;
        return false;
    };
    for (const Point to : targets& position.empty()) {
        if (phase == Phase::placing) {
            if (with_captures({Point::none, to})) return true;
            continue;
        }
        for (const Point from : phase == Phase::flying ? mine : mine & neighbours(to))
            if (with_captures({from, to})) return true;
    }
    return false;
}

constexpr bool any_move(const Position& position, const auto& visit) {
    return any_move_to(position, all_points, visit);
}

// Mills and blocks first: they settle most questions.
constexpr bool any_move_forcing_first(const Position& position, const auto& visit) {
    const PointSet closing = closing_points(position.mine(), position.empty(), position.my_phase());
    const PointSet blocking = closing_points(position.theirs(), position.empty(), position.their_phase()) - closing;
    return any_move_to(position, closing, visit) || any_move_to(position, blocking, visit) ||
           any_move_to(position, all_points - closing - blocking, visit);
}

using Moves = std::vector<Move>;

Moves legal_moves(const Position& position);
bool is_legal(const Position& position, Move move);

inline bool contains(const Moves& moves, Move move) { return std::ranges::find(moves, move) != moves.end(); }

// Those that pass the test, in their order.
Moves those_of(Moves moves, const auto& passes) {
    std::erase_if(moves, [&](Move move) { return !passes(move); });
    return moves;
}

// All the moves that share the least cost, in their order.
Moves cheapest(const Moves& moves, const auto& cost) {
    Moves best;
    decltype(cost(Move())) least{};
    for (const Move move : moves) {
        const auto price = cost(move);
        if (best.empty() || price < least) best.clear(), least = price;
        if (price == least) best.push_back(move);
    }
    return best;
}

// The number of move sequences of this length, ignoring the draw rules.
std::uint64_t perft(const Position& position, int depth);

}  // namespace millwright
