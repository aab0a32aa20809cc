// Every legal move of a position, weighed.
#pragma once

#include "coach/reasons.hpp"
#include "judge/judge.hpp"
#include "search/search.hpp"

namespace millwright {

struct Candidate {
    Move move;
    Finding<Value> value;  // for the mover
    // In a proven win or loss: the winner's moves, this one included, until a man is taken or the loser is blocked.
    // While men are placed it is counted along best play, and so is an estimate.
    std::optional<Finding<int>> distance;
    Score score = 0;
    double chance = 0;           // that a typical player makes it; an estimate
    std::optional<double> risk;  // that such a player's reply gives value away, unless they have lost; an estimate
    bool drawn_by_rule = false;  // by the tables alone it would win or lose
};

// The advised move first, then by value, and within that the likeliest. Each is searched to `depth` within a node
// budget. The same game always gives the same list.
std::vector<Candidate> weigh_moves(const Game& game, int depth, const Judge& judge, const std::stop_token& stop = {});

}  // namespace millwright
