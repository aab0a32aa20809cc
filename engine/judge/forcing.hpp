// Proves that a side can bring a kind of board about, against every defence and without giving value away.
#pragma once

#include <functional>

#include "judge/judge.hpp"

namespace millwright {

// Empty where that takes too long to settle. The goal counts from the first move after `game`, or there already.
std::optional<bool> can_force(const Game& game, Side forcer, int plies,
                              const std::function<bool(const Position&)>& goal, const Judge& judge);
// The same for the end of the game, which is far quicker to settle.
std::optional<bool> wins_within(const Game& game, Side forcer, int plies);

}  // namespace millwright
