// A concept says what differs. These say why the one move, and not the other, brought it about.
#pragma once

#include "coach/evidence/rejoinder.hpp"

namespace millwright {

// What the tables say of the choice.
struct Stakes {
    Moves good;           // all the moves that keep the value
    PointSet key_points;  // where the opponent has to go after the move played
    bool is_a_missed_win = false;
    std::optional<Rejoinder> rejoinder;
};

// How far the continuations are looked through, in plies.
inline int horizon_of(const Evidence& evidence) { return std::max(8, evidence.plies() + 4); }

// Of all that the two boards differ in right after the moves, finds what the continuations use.
void add_links(Evidence& evidence, const Continuations& lines, const Stakes& stakes);

}  // namespace millwright
