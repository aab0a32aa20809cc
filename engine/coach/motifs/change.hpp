// What the spotters of motifs look at, and what they answer.
#pragma once

#include "coach/facts.hpp"

namespace millwright::motifs {

// A move seen from both sides, before and after it.
struct Change {
    Position before, next;
    Move move;
    SideView was, is, enemy_was, enemy_is;

    Change(const Position& position, Move played)
        : before(position),
          next(after(position, played)),
          move(played),
          was(before, before.to_move()),
          is(next, before.to_move()),
          enemy_was(before, next.to_move()),
          enemy_is(next, next.to_move()) {}

    bool closes() const { return millwright::closes_mill(was.men, move); }
    bool makes_fork() const { return !closes() && is.threats().several() && (is.threats() - was.threats()).any(); }
    bool enemy_reaches(Point point) const {
        return any_move_to(next, point, [](Move) { return true; });
    }
};

struct Shape {
    PointSet points;
    Lines lines;
};
using Sighting = std::optional<Shape>;

// A fact that names no point does not hold.
inline Sighting at(PointSet points, Lines lines = {}) {
    return points.any() ? Sighting({points, std::move(lines)}) : std::nullopt;
}

#define MOTIF(name, ...) Sighting name(const Change& change);
#include "coach/motifs/table.inc"
#undef MOTIF

}  // namespace millwright::motifs
