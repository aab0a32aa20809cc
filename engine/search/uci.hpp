// The arguments of UCI's "position" and "go".
#pragma once

#include "search/search.hpp"

namespace millwright {

using Words = std::span<const std::string_view>;

struct UciPosition {
    Game game;
    Move begun;  // it has closed a mill, and its capture is still to come
};

// A capture may stand as a move of its own: "d1 xf4".
Result<UciPosition> read_uci_position(Words words, Rules rules = standard_rules);
// Passes over words that it does not know, as UCI asks.
Result<Limits> read_uci_limits(Words words, Side to_move, Milliseconds usual_time);

}  // namespace millwright
