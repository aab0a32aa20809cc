// Checks what the coach says a second time, by playing moves rather than by its own bit patterns.
#pragma once

#include "coach/review.hpp"

namespace millwright::testing {

bool is_true(const Observation& observation);
bool is_true(const Payoff& payoff);
// Every reason, the contrast that it claims, and every stage of both stories.
void recheck(const Explanation& explanation, const Position& before, const Tables& tables = Tables::none());
// Fails the test if storing the review changes anything that the learner would see.
void check_round_trip(const MoveReview& review, const Position& before);

}  // namespace millwright::testing
