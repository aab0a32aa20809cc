// What looking ahead shows of each move. It is the same however the board is turned.
#pragma once

#include "rules/moves.hpp"
#include "search/score.hpp"

namespace millwright {

// How far a move falls short of the best one, after one to four plies, and after as many as there was time for.
struct Shortfall {
    std::array<Score, 4> near{};
    Score far = 0;
};

struct Foresight {
    std::vector<Shortfall> shortfalls;  // in the order of legal_moves()
    Score best = 0;                     // for the mover, by the last of the near searches
};

// Beyond this, one poor move is like another.
inline constexpr Score largest_shortfall = 3 * one_man;

// Unless it looks far, `far` is the last of `near`.
Foresight foresee(const Position& position, bool looks_far);

}  // namespace millwright
