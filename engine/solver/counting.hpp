#pragma once

#include "solver/crew.hpp"
#include "solver/tally.hpp"

namespace millwright::solver {

enum class Turn { outer, inner };

// Adds a plane of wins (outer's turn) or of losses (inner's turn) to the tallies.
void count_plane(Crew& crew, const Plane& plane, int outer_men, Sizes sizes, Turn turn, int placements_left,
                 Tallies& tallies);

}  // namespace millwright::solver
