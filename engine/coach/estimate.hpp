// Grades a move by a search alone, for where the judge does not know.
#pragma once

#include "coach/review.hpp"

namespace millwright {

// An error comes with its explanation.
MoveReview estimated_review(const Game& before, Move move, const std::stop_token& stop);

}  // namespace millwright
