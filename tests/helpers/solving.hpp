#pragma once

#include "helpers/testing.hpp"

namespace millwright::testing {

// Through the trainer: a wrong move is refuted on the board, and each answer leads to "Solved".
void solve_with_every_answer(const Puzzle& puzzle, const Tables& tables = Tables::none());

}  // namespace millwright::testing
