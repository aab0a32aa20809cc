#pragma once

#include "coach/evidence/evidence.hpp"

namespace millwright {

// Whether evidence that was read back can be worded and drawn. Its lines must be legal.
bool is_well_formed(const Evidence& evidence);

}  // namespace millwright
