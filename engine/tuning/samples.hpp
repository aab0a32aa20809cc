// Positions with their true values, for fitting the evaluation and for trying the search.
#pragma once

#include <set>

#include "solver/tables.hpp"

namespace millwright {

struct Sample {
    Position position;
    Value value;
};

// A position and the moves that keep its value.
struct TestCase {
    Position position;
    Value value;
    Moves keeping;
};

// Tab-separated, under a heading: position, value, moves.
Result<std::vector<TestCase>> read_test_set(const Path& file);
std::string test_set_text(std::span<const TestCase> cases);

struct SampleSource {
    const Tables& tables;
    std::uint64_t seed;
    int games;
    std::set<std::uint64_t> excluded;  // canonical keys
};

// From games between levels, and a few plies to the side of them, where a search's leaves lie. All distinct.
std::vector<Sample> sample_positions(const SampleSource& source);

// Positions from such games where at most a third of the moves keep the value, none of them a capture.
std::vector<TestCase> critical_positions(const SampleSource& source);

}  // namespace millwright
