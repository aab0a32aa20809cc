// What the better move does about the trouble that an error runs into.
#pragma once

#include "coach/comparison.hpp"
#include "coach/reasons.hpp"

namespace millwright {

Reason remedy_of(const Comparison& comparison, const Judge& judge, const std::stop_token& stop);

// The better move's line; if one of the reasons says how it meets the reply, a line that shows that.
Moves line_to_show(const Comparison& comparison, const Reasons& reasons, const Judge& judge,
                   const std::stop_token& stop);

// What the opponent does, after the error, about the mill that would have won.
std::optional<Reason> how_the_chance_goes(const Comparison& comparison);

// What the better move is good for, where the trouble is a chance missed.
Reason chance_of(const Comparison& comparison);

}  // namespace millwright
