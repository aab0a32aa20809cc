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
// Four men against three: the move keeps a proven draw, but loses a man, after which one move of 54 holds.
const Blemish& drawn_mistake();

// The first move loses at once.
SavedGame lost_game();

}  // namespace millwright::testing
