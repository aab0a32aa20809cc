// The shapes that players talk about, each with its points.
#pragma once

#include <vector>

#include "rules/moves.hpp"

namespace millwright {

using Lines = std::vector<PointSet>;

// One side's view of a position, whoever is to move.
struct SideView {
    PointSet men, empty;
    Phase phase;

    constexpr SideView(const Position& position, Side side)
        : men(position.men(side)), empty(position.empty()), phase(position.phase(side)) {}

    // Empty points that would complete a line of two, whether or not a man can get there.
    constexpr PointSet gaps() const { return ThirdPoints(men).all() & empty; }
    // Where a mill can be closed on this side's next move. Two or more make a fork.
    constexpr PointSet threats() const { return closing_points(men, empty, phase); }

    // Where a man can close one mill by stepping out of another, and so take a man on every move.
    constexpr PointSet running_points() const {
        return phase == Phase::flying ? PointSet() : ThirdPoints(men).reached_by(men_in_mills(men)) & empty;
    }

    // Steps to an empty neighbour. While placing, the room that the men will have when they slide.
    constexpr int free_moves() const {
        return (clockwise(men) & empty).size() + (anticlockwise(men) & empty).size() + (inward(men) & empty).size() +
               (outward(men) & empty).size();
    }
    constexpr PointSet shut_in() const { return phase == Phase::flying ? PointSet() : men - adjacent(empty); }

    Lines mills() const;
    // Those that no man can step out of.
    Lines locked_mills() const;
    // The lines that a mill on one of `points` would stand on.
    Lines lines_closing_at(PointSet points) const;
    // Both lines of every running mill.
    Lines running_lines() const;
};

constexpr bool can_close_a_mill(const Position& position) {
    return SideView(position, position.to_move()).threats().any();
}

constexpr bool can_take_a_man(const Position& position) {
    return can_close_a_mill(position) && position.would_a_mill_take();
}

// In men, those in hand too.
constexpr int lead_in(const Position& position, Side side) {
    return position.total(side) - position.total(opponent(side));
}

PointSet points_of(const Lines& lines);
// The mills that `move` closes for `men`.
Lines mills_closed(PointSet men, Move move);

}  // namespace millwright
