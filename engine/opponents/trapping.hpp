// How Perfect plays for a win in a drawn game.
#pragma once

#include "judge/judge.hpp"
#include "support/random.hpp"

namespace millwright {

// Of moves that keep a draw, the one after which an opponent is most likely to go wrong.
Move best_trap(const Game& game, const Moves& drawing, const Judge& judge, Random& random, const std::stop_token& stop);

}  // namespace millwright
