// Finds puzzles in games between levels.
#pragma once

#include <functional>

#include "solver/tables.hpp"
#include "training/puzzle.hpp"

namespace millwright {

struct GeneratorOptions {
    int count = 100;
    std::uint64_t seed = 1;
    std::function<void(int found)> on_progress;
};

// Easiest first. The same options give the same puzzles, on any number of cores.
std::vector<Puzzle> generate_puzzles(const GeneratorOptions& options, const Tables& tables);

}  // namespace millwright
