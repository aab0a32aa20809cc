// What sets one move apart from another. A reason earns its place only if it holds for the one and not the other.
#pragma once

#include "coach/reasons.hpp"

namespace millwright {

// Those worth saying: a lesser virtue that most moves share says nothing about this one.
std::vector<Fact> telling_virtues(const Position& position, Move move);

// The block or the capture that a learner would ask about first, if there is one and none of its kind keeps the value.
std::optional<reason::Refuted> refuted_obvious(const Game& game, Move played, const Judge& judge,
                                               const std::stop_token& stop);

// Of the moves that give value away, the one that a person would soonest play.
std::optional<reason::Refuted> likeliest_error(const Game& game, const Judge& judge, const std::stop_token& stop);

}  // namespace millwright
