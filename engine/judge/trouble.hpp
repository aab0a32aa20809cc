// Among moves of one value, the one that a person is likeliest to answer with an error.
#pragma once

#include "judge/judge.hpp"

namespace millwright {

// What is weighed of the turn after the reply.
enum class NextTurn {
    own_risk,   // the mover is a person too, and has to follow the move up
    next_trap,  // the mover never errs, and looks for a second chance
};

struct Trouble {
    Move move;
    double worth;  // about the chance of an error; the search settles what that leaves open
};

// Of a few that promise most, the most troubling first. The judge must know the game, and there must be a move.
std::vector<Trouble> most_troubling(const Game& game, const Moves& moves, NextTurn next_turn, const Judge& judge,
                                    const std::stop_token& stop);

}  // namespace millwright
