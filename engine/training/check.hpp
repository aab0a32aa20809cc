// Proves what lessons and puzzles state.
#pragma once

#include "solver/tables.hpp"
#include "training/content.hpp"

namespace millwright {

// The faults found while loading, then those found by proof. Where the tables know a position, no rewarded move may
// throw away its value.
Faults check(const Content& content, const Tables& tables = Tables::none());

Faults check(const Lesson& lesson, const Tables& tables, const std::stop_token& stop);

// A way to the target, against the defence that a learner will meet, whose last move throws away the value.
// Empty if there is none.
Moves unsound_line(const Position& position, Target target, const Tables& tables);

}  // namespace millwright
