// Moments at which a game can be thrown away.
#pragma once

#include <stop_token>

#include "coach/finding.hpp"
#include "rules/game.hpp"
#include "solver/tables.hpp"

namespace millwright {

// The moves that keep the value, if it is no loss and they are at most a third of all; else none.
Finding<Moves> ways_through_a_crisis(const Game& game, const Tables& tables, const std::stop_token& stop = {});

}  // namespace millwright
