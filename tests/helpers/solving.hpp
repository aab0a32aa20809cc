#pragma once

#include "helpers/testing.hpp"

namespace millwright::testing {

// Through the trainer: a wrong move is refuted on the board, and each answer leads to "Solved".
void solve_with_every_answer(const Puzzle& puzzle, const Tables& tables = Tables::none());

// Through the trainer, by the coach's answers. Returns the attempt.
EndingAttempt play_an_ending(Learner& learner, const EndingKind& kind);

}  // namespace millwright::testing
