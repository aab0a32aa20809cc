// The two errors that a beginner can see on the board.
#pragma once

#include "coach/review.hpp"

namespace millwright {

enum class Oversight { mill, block };

bool passes_up_a_mill(const Position& position, Move move);
// Those after which the opponent can close no mill.
Moves guarding_moves(const Position& position);
// The next move of the game closed one, and another move at that ply would have stopped it.
bool lets_a_mill_close(const Game& game, int ply);

// Only if the coach holds it against the move too.
std::optional<Oversight> oversight_in(const Position& position, const MoveReview& review);

}  // namespace millwright
