// Finds puzzles in games between the partners.
#pragma once

#include <functional>

#include "content/puzzle.hpp"
#include "solver/tables.hpp"

namespace millwright {

struct GeneratorOptions {
    int count = 100;
    std::uint64_t seed = 1;
    bool line_goals = false;      // those of format 2, instead of the others
    std::vector<Puzzle> earlier;  // kept if they are of these goals and still fair; none is made again
    std::function<void(int found)> on_progress;
};

// Easiest first. The same options give the same puzzles, on any number of cores.
std::vector<Puzzle> generate_puzzles(const GeneratorOptions& options, const Tables& tables);

}  // namespace millwright
