// Finds the concept that tells an error from a better move, and how sure that is.
#pragma once

#include "coach/evidence/continuations.hpp"

namespace millwright {

// The same, with the opponent's plainest good reply to the move, unless one is given or the game is over.
MovePair with_a_reply(MovePair pair, const Judge& judge, const std::stop_token& stop);

// Where no concept does, there may still be links. Without the tables, only a forced loss of men is found.
std::optional<Evidence> find_evidence(const MovePair& pair, const Judge& judge, const std::stop_token& stop = {});

}  // namespace millwright
