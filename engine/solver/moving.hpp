// Retrograde analysis of the moving phase, for one number of outer men.
#pragma once

#include "solver/crew.hpp"
#include "solver/distances.hpp"
#include "solver/tally.hpp"

namespace millwright::solver {

struct MovingLayer {
    Plane wins;
    std::vector<LongWins> long_wins;  // by outer set
    Tallies tallies;
};

// `fewer` holds the finished wins for one outer man less, and is released as soon as it has served.
MovingLayer solve_moving(Crew& crew, int outer_men, int most_inner_men, Plane fewer);

}  // namespace millwright::solver
