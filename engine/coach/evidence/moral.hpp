// Which kind of error a piece of evidence shows, and so which takeaway and lesson follow.
#pragma once

#include "coach/evidence/evidence.hpp"

namespace millwright {

Cause cause_of(const Evidence& evidence);

}  // namespace millwright
