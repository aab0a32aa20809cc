#pragma once

#include "coach/evidence/continuations.hpp"

namespace millwright {

// What has to be said first, and which mill it is all about. `good` are the moves that keep the value.
void add_framing(Evidence& evidence, const Continuations& lines, const Moves& good);

}  // namespace millwright
