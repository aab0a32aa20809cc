// Zugzwang and sacrifice, defined once for the coach, the lessons and the puzzles' themes.
#pragma once

#include "judge/judge.hpp"

namespace millwright {

// In zugzwang, passing would do no harm and every move does. These differ only in the harm: a mill to be threatened,
// which the rules show, or the game, which takes the judge.
bool must_concede_a_threat(const Position& position);
bool must_concede_the_game(const Game& game, const Judge& judge);

// The mover could have kept every man, and lets the opponent take one.
bool is_sacrifice(const Position& position, Move move);

}  // namespace millwright
