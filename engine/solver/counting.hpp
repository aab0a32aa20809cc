#pragma once

#include <atomic>

#include "solver/tally.hpp"
#include "solver/workbench.hpp"

namespace millwright::solver {

enum class Turn { outer, inner };

// Counts positions up to symmetry, one outer set at a time and from any thread.
class Census {
public:
    explicit Census(Sizes sizes) : sizes_(sizes) {}

    // No position in it has more than `most` inner men. Returns the most that one has.
    std::int8_t add(const Word* bitmap, PointSet outer, int most);
    void add(const Word* bitmap, PointSet outer, Folding folding, std::uint64_t bits_set);
    // As wins if outer is to move, else as losses.
    void enter(Tallies& tallies, int placements_left, int outer_men, Turn turn) const;

private:
    Sizes sizes_;
    std::array<std::atomic<std::uint64_t>, men_per_side + 1> totals_{};
};

}  // namespace millwright::solver
