#pragma once

#include "helpers/testing.hpp"

namespace millwright::testing {

// Through the trainer, without the tables: a wrong move is refuted on the board, and each answer leads to "Solved".
void solve_with_every_answer(const Puzzle& puzzle);

}  // namespace millwright::testing
