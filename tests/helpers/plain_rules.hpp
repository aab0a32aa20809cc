// Slow and obvious second definitions, from the legal moves alone.
#pragma once

#include "patterns/patterns.hpp"

namespace millwright::testing {

// The same men with `side` to move, and with a man in hand only if it has one.
inline Position turn_of(const Position& position, Side side) {
    return Position::trusted(position.men(side), position.men(opponent(side)),
                             position.in_hand(side) > 0 ? 2 * position.in_hand(side) : 0, side)
        .under(position.rules());
}

inline bool makes_line(const Position& position, Move move) {
    return std::ranges::any_of(
        mill_lines, [&](PointSet line) { return line.has(move.to) && after(position, move).theirs().covers(line); });
}

inline PointSet ends(const Position& position, Side side, const auto& wanted) {
    const Position own = turn_of(position, side);
    PointSet found;
    for (const Move move : legal_moves(own))
        if (wanted(own, move)) found |= move.to;
    return found;
}

inline PointSet closings(const Position& position, Side side) { return ends(position, side, makes_line); }
inline PointSet reach(const Position& position, Side side) {
    return ends(position, side, [](const Position&, Move) { return true; });
}

inline PointSet runs(const Position& position, Side side) {
    return ends(position, side, [](const Position& own, Move move) {
        return makes_line(own, move) && men_in_mills(own.mine()).has(move.from);
    });
}

inline PointSet forks(const Position& position, Side side) {
    return ends(position, side,
                [&](const Position& own, Move move) { return closings(after(own, move), side).several(); });
}

inline int steps(const Position& position, PointSet men) {
    int count = 0;
    for (const Point man : men) count += (neighbours(man) & position.empty()).size();
    return count;
}

inline bool all_are_pairs(const Position& position, Side side, const Lines& lines) {
    return std::ranges::all_of(lines, [&](PointSet line) { return (line & position.men(side)).size() == 2; });
}

}  // namespace millwright::testing
