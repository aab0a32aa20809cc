// Says what a sound move is for.
#pragma once

#include "coach/contrast.hpp"
#include "coach/explanation.hpp"

namespace millwright {

enum class Occasion {
    in_passing,  // one move of many in a review: if it is ordinary, a few words or none
    asked,
};

// What sets it apart comes first.
Explanation explain_move(const Game& game, Move move, Occasion occasion = Occasion::asked, const Judge& judge = {},
                         const std::stop_token& stop = {});

}  // namespace millwright
