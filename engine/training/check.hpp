// Proves what lessons and puzzles state.
#pragma once

#include "solver/tables.hpp"
#include "training/content.hpp"

namespace millwright {

// The faults found while loading, then those found by proof. Where the tables know a position, no rewarded move may
// throw away its value.
Faults check(const Content& content, const Tables& tables = Tables::none());

}  // namespace millwright
