// Retrograde analysis of the moving phase, for one number of outer men.
#pragma once

#include "solver/crew.hpp"
#include "solver/distances.hpp"
#include "solver/tally.hpp"

namespace millwright::solver {

struct MovingLayer {
    Plane wins;
    std::vector<LongWins> long_wins;  // by batch
    Tallies tallies;
};

// With more than three outer men, `memory` must hold the finished wins for one less. They are overwritten.
MovingLayer solve_moving(Crew& crew, const PlaneMemory& memory, int outer_men, int most_inner_men);

}  // namespace millwright::solver
