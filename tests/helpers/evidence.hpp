// Checks what the coach says a second time, by playing moves rather than by its own bit patterns.
#pragma once

#include "coach/review.hpp"

namespace millwright::testing {

bool is_true(const Observation& observation);
bool is_true(const Payoff& payoff);
// What the clause for the cause says of the error, where the rules can tell.
bool is_true(Cause cause, const Position& before, Move move, Move better);
// Its boards, its concept, its links and its captions.
void recheck(const Evidence& evidence, const Game& before, const Judge& judge);
// Every reason, the contrast that it claims, and every stage of both stories.
void recheck(const Explanation& explanation, const Game& before, const Judge& judge = {});
// Fails the test unless the image of the game gets these reviews, turned.
void check_turned(const Game& game, const Reviews& reviews, Symmetry symmetry, const Judge& judge);
// Fails the test if storing the review changes anything that the learner would see.
void check_round_trip(const MoveReview& review, const Position& before);

}  // namespace millwright::testing
