// Which kind of error a move is.
#pragma once

#include "coach/cause.hpp"
#include "coach/comparison.hpp"
#include "coach/reasons.hpp"

namespace millwright {

// The part that the reply plays, if the move is a threat and the block is its punishment.
std::optional<Role> backfires(const Comparison& comparison);

// `fault` is what is wrong with the move at a glance, if anything.
Cause cause_of(const Comparison& comparison, const std::optional<Reason>& fault);

}  // namespace millwright
