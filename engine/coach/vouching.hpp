#pragma once

#include "coach/explanation.hpp"
#include "judge/judge.hpp"

namespace millwright {

// For an explanation that was found without tables, and is to stand beside a host's verdict. Its lines end where the
// host does not vouch for a move, and what rested on the rest is left out.
Explanation vouched_for(Explanation explanation, const Game& game, const Judge& judge, const std::stop_token& stop);

}  // namespace millwright
