// Every legal move of a position, weighed.
#pragma once

#include "coach/finding.hpp"
#include "search/search.hpp"
#include "solver/tables.hpp"

namespace millwright {

struct Candidate {
    Move move;
    Finding<Value> value;         // for the mover
    std::optional<int> distance;  // the winner's moves after this one, where the tables have it
    Score score = 0;
    Moves line;
};

// Best first, each searched to `depth` within a node budget. The same game always gives the same list.
std::vector<Candidate> weigh_moves(const Game& game, int depth, const Tables& tables, const std::stop_token& stop = {});

}  // namespace millwright
