// A trap is a move that keeps a draw, and after which every obvious reply loses.
#pragma once

#include "content/keep.hpp"

namespace millwright {

// Those that close a mill; failing any, those that block one. There may be none.
Moves obvious_replies(const Position& position);

// The traps are its answers, and the moves that lose its refutations. Empty unless the tables know a draw.
std::optional<KeepGoal> traps_in(const Game& game, const Judge& judge);

bool is_trap(const Game& game, Move move, const Judge& judge);

}  // namespace millwright
