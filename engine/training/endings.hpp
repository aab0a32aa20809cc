// Fresh positions of a chosen material, to win or to hold against the tables.
#pragma once

#include "support/random.hpp"
#include "training/keep.hpp"

namespace millwright {

// Men on the board, with none in hand. The learner is to move.
struct Forces {
    int mine = 3, theirs = 3;

    auto operator<=>(const Forces&) const = default;
};

// Neither side can close a mill at once.
Position random_ending(Forces forces, Random& random);

}  // namespace millwright
