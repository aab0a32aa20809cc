// A concept says what differs. These say why the one move, and not the other, brought it about.
#pragma once

#include "coach/evidence/continuations.hpp"

namespace millwright {

// Of all that the two boards differ in right after the moves, finds what the continuations use.
// `good` are all the moves that keep the value. Adds the preface too.
void add_links(Evidence& evidence, const Continuations& lines, Moves good);

}  // namespace millwright
