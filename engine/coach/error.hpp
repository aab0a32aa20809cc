// Says what is wrong with a move.
#pragma once

#include "coach/evidence/continuations.hpp"
#include "coach/explanation.hpp"

namespace millwright {

Explanation explanation_by(const Evidence& evidence);
// Where there is no evidence, it says so.
Explanation explain_error(const MovePair& pair, const Judge& judge, const std::stop_token& stop = {});

}  // namespace millwright
