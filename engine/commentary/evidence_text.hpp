// What tells two moves apart, in words and on the boards.
#pragma once

#include "coach/concepts/concept.hpp"

namespace millwright {

// For the board before the move. Unless it `tells_the_better` move, it says only what the one played brings about.
Caption comment_on(const Evidence& evidence, bool tells_the_better = true);
// What happens on the board in focus, which names no point but those of the first moves.
std::string outcome_of(const Evidence& evidence);
// For one of the two boards at the moment of difference. What is bad for the mover has the colour of danger.
Caption caption_of(const Evidence& evidence, Branch branch);

}  // namespace millwright
