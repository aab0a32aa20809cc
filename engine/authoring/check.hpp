// Proves what lessons, puzzles and the opening book state.
#pragma once

#include "content/content.hpp"
#include "solver/tables.hpp"

namespace millwright {

struct Findings {
    Faults faults;
    Faults warnings;  // what would be a fault in a file of the newest format
};

// The faults found while loading, then those found by proof. Where the tables know a position, no rewarded move may
// throw away its value.
Findings check(const Content& content, const Tables& tables = Tables::none());

Findings check(const Lesson& lesson, const Tables& tables, const std::stop_token& stop);
Findings check(const Book& book, const Tables& tables);
Findings check(std::span<const Puzzle> puzzles, const Tables& tables);

}  // namespace millwright
