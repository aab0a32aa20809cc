// A concept says what differs. These say why the one move, and not the other, brought it about.
#pragma once

#include "coach/evidence/continuations.hpp"

namespace millwright {

// Of all that the two boards differ in right after the moves, finds what the continuations use.
// `good` are all the moves that keep the value, and `key_points` where the opponent then has to go.
void add_links(Evidence& evidence, const Continuations& lines, Moves good, PointSet key_points);

}  // namespace millwright
