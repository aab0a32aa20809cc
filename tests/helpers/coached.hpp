// For tests that must hold both with the tables and without them.
#pragma once

#include "helpers/reference.hpp"

namespace millwright::testing {

const Tables& small_solution();

// Runs the rest of the test twice. Returns whether the learner has the tables this time.
bool with_and_without_tables(Learner& learner);

struct Blemish {
    Position position;
    Move move;
};
// Four men against four: the move keeps a proven draw, but the search calls it an error, and shows a man lost.
const Blemish& drawn_mistake();

// The first move loses at once.
SavedGame lost_game();

}  // namespace millwright::testing
