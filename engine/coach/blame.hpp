// Finds the cause of an error, by playing out both the move and a better one and looking for where they part.
#pragma once

#include "coach/comparison.hpp"
#include "coach/contrast.hpp"
#include "coach/explanation.hpp"

namespace millwright {

Explanation explain_error(const MovePair& pair, const Judge& judge, const std::stop_token& stop = {});

// It says more than that one move is better than the other.
bool names_a_difference(const Explanation& explanation);

}  // namespace millwright
