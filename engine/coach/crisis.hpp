// Moments at which a game can be thrown away.
#pragma once

#include <stop_token>

#include "judge/judge.hpp"
#include "rules/game.hpp"

namespace millwright {

// The moves that keep the value, if it is no loss and they are at most a third of all; else none.
Finding<Moves> ways_through_a_crisis(const Game& game, const Judge& judge, const std::stop_token& stop = {});

}  // namespace millwright
