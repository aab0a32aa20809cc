// The placing phase has no cycles: one pass for each ply, from the last placement back to the first.
#pragma once

#include "solver/crew.hpp"
#include "solver/tally.hpp"

namespace millwright::solver {

struct PlacingStorage {
    std::function<Plane(int outer_men)> moving_wins;
    // Offered the finished planes, at least of every ply that is stored: wins where `winner` is to move, else losses.
    std::function<void(int placements_left, int outer_men, Plane&)> keep;
};

// Finds every placing position that `winner` wins, with at most `most_men` a side.
Tallies solve_placing(Crew& crew, Side winner, int most_men, const PlacingStorage& storage);

}  // namespace millwright::solver
