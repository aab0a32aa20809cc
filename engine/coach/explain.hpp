// Explains a move by contrast with its alternatives, and by what happens down the line.
#pragma once

#include "coach/reasons.hpp"

namespace millwright {

struct Explanation {
    Reasons reasons;
    Moves line;  // from the position before the move, to step through
    Theme theme = Theme::mill;
};

// Why this move is worth playing: what sets it apart comes first. There is always a reason.
Explanation explain_move(const Game& game, Move move, const Tables& tables = Tables::none(),
                         const std::stop_token& stop = {});

// Why `move` is worse than `better`. `missed` says that the fault is what it passes up rather than what it allows.
Explanation explain_error(const Game& game, Move move, Move better, bool missed, const Tables& tables,
                          const std::stop_token& stop = {});

// Those worth saying: a lesser virtue that most moves share says nothing about this one.
std::vector<Fact> telling_virtues(const Position& position, Move move);
// The weightiest virtue of `move` that `other` lacks.
std::optional<Fact> edge_over(const Position& position, Move move, Move other);

// The weightiest drawback of `move` that `other` lacks.
std::optional<Fact> drawback_beside(const Position& position, Move move, Move other);
// It leads to a capture or a blockade within a few moves.
bool is_soon_shown(const Explanation& explanation);
// A named motif with its points, or a line to a capture or a blockade.
bool is_concrete(const Explanation& explanation);

}  // namespace millwright
