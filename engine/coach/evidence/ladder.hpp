// Finds the concept that tells an error from a better move, and how sure that is.
#pragma once

#include "coach/evidence/continuations.hpp"

namespace millwright {

// Empty where no concept does. Without the tables, only a forced loss of men is found.
std::optional<Evidence> find_evidence(const MovePair& pair, const Judge& judge, const std::stop_token& stop = {});

// As far as the rules alone can tell, its boards differ as it says, so that it can be put into words.
bool is_well_formed(const Evidence& evidence);

}  // namespace millwright
