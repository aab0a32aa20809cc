// Moments at which a person is likely to throw a game away.
#pragma once

#include "judge/judge.hpp"

namespace millwright {

// An estimate, with or without the tables.
bool is_critical(const Game& game, const Judge& judge);

}  // namespace millwright
