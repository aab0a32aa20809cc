// What the better move does about the trouble that an error runs into.
#pragma once

#include "coach/reasons.hpp"
#include "coach/trial.hpp"

namespace millwright {

Reason remedy_of(const Trial& trial, const Tables& tables, const std::stop_token& stop);

// The same where the trouble is a chance missed.
Reason chance_of(const Trial& trial);

}  // namespace millwright
