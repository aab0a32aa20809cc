// What sets one move apart from another. A reason earns its place only if it holds for the one and not the other.
#pragma once

#include "coach/reasons.hpp"

namespace millwright {

// Those worth saying: a lesser virtue that most moves share says nothing about this one.
std::vector<Fact> telling_virtues(const Position& position, Move move);

// The facts about `move` that `other` lacks, weightiest first.
std::vector<Fact> edges_over(const Position& position, Move move, Move other);
std::vector<Fact> drawbacks_beside(const Position& position, Move move, Move other);

// How `move` deals with what the opponent does in `bad`, a line that begins with another move, where the rules show it.
// `mill` is the one that the opponent closes there, if any.
std::optional<reason::Parries> plain_parry(const Game& bad, Move move, PointSet mill = {});

// What the side that begins the line does next, if that could not be done without its first move.
std::optional<Observation> prepared_in(const Game& line, bool even_a_threat = false);

// The block or the capture that a learner would ask about first, if there is one and none of its kind keeps the value.
std::optional<reason::Refuted> refuted_obvious(const Game& game, Move played, const Judge& judge,
                                               const std::stop_token& stop);

// A move that gives value away, with the reply that shows it.
std::optional<reason::Refuted> refuted_move(TemptingMove tempting, const Game& game, Move move, const Judge& judge,
                                            const std::stop_token& stop);

// Of the moves that give value away, the one that a person would soonest play.
std::optional<reason::Refuted> likeliest_error(const Game& game, const Judge& judge, const std::stop_token& stop);

// What all the moves that keep the value share, if there are several and `bad` lacks it.
std::optional<reason::OnlySuch> shared_by_the_good(const Game& game, Move bad, const Judge& judge);

// Few replies hold, and that is not just because a threat has to be blocked.
bool is_trap(const Position& position, Move move, const Danger& danger);

}  // namespace millwright
