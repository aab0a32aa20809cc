// Why the opponent's reply does not work after the better move, where the two boards differ by that move alone.
#pragma once

#include "coach/evidence/continuations.hpp"

namespace millwright {

struct Rejoinder {
    Move reply, move;            // the same step as after the move played, and the move that meets it
    std::optional<Motif> motif;  // what that does, and no move does on the other board
    bool is_needed = false;      // most other moves would not do
};

// None without the tables, or if the reply cannot be made, or if the other board offers as much.
std::optional<Rejoinder> rejoinder_to(const MovePair& pair, const Judge& judge);

}  // namespace millwright
