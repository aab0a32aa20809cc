// A finished review as a row of numbers, with no word in it. Its layout belongs to coach_version.
#pragma once

#include "coach/review.hpp"

namespace millwright {

std::string encoded(MoveReview review);
// Every move and fact is checked against the rules again. Empty if any is wrong.
std::optional<MoveReview> decoded(std::string_view text, const Position& position, Move move);

}  // namespace millwright
