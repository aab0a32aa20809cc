// The one way in which a move that keeps the value can be at fault.
#pragma once

#include "coach/error.hpp"

namespace millwright {

// For a move that plainly loses a man or passes one up, and keeps `value` all the same. Empty unless that makes the
// game markedly harder to hold or to win.
std::optional<Explanation> explain_hardship(MovePair pair, Value value, const Judge& judge,
                                            const std::stop_token& stop);

}  // namespace millwright
