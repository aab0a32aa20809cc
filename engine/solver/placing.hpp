// The placing phase has no cycles: one pass for each ply and number of men, from the last placement back to the first.
#pragma once

#include "solver/crew.hpp"
#include "solver/tally.hpp"

namespace millwright::solver {

struct PlacingStorage {
    std::function<void(const Plane&)> read_moving_wins;
    // Given the finished planes of every ply that is stored: wins where `winner` is to move, else losses.
    std::function<void(int placements_left, const Plane&)> keep;
};

// Finds every placing position that `winner` wins, with at most `most_men` a side.
Tallies solve_placing(Crew& crew, const PlaneMemory& memory, Side winner, int most_men, const PlacingStorage& storage);

}  // namespace millwright::solver
