// Hints, and the judgements of attempts, in words and on the board.
#pragma once

#include "coach/attempt.hpp"
#include "coach/hint.hpp"
#include "commentary/review_text.hpp"

namespace millwright {

std::string text_of(const Clue& clue);
Marks marks_of(const Clue& clue);

std::string text_of(const Judgement& judgement);
// A wrong try and the reply that punishes it, on the board after the try.
Marks refutation_marks(const Position& after_try, Move tried, Move reply);

}  // namespace millwright
