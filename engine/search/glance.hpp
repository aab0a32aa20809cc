// How the weak levels choose. They err as people do, by overlooking things rather than by throwing dice.
#pragma once

#include "rules/moves.hpp"
#include "search/score.hpp"
#include "support/random.hpp"

namespace millwright {

// The move that looks best after one ply, or after the reply too. Moves within `variety` of it may be chosen instead.
// A beginner's eye counts men, its own mills and its own open twos: not the opponent's threats, nor who is shut in.
Move glance(const Position& position, bool sees_reply, Score variety, Random& random);

}  // namespace millwright
