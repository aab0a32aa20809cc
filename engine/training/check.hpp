// Proves what lessons and puzzles state.
#pragma once

#include "training/content.hpp"

namespace millwright {

// The faults found while loading, then those found by proof.
Faults check(const Content& content);

}  // namespace millwright
