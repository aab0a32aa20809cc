// Finds a new learner's strength in a few puzzles. Glicko-2 would take dozens, or else overshoot.
#pragma once

#include <array>

#include "training/rating.hpp"

namespace millwright {

// It keeps the chance of each strength, and begins by expecting a beginner.
class LevelFinder {
public:
    static constexpr int puzzles = 10;

    LevelFinder();

    // The score runs from 0, failed, to 1.
    void add(int difficulty, double score);
    bool is_done() const { return attempts_ >= puzzles; }
    // It climbs ever faster until the first miss, and from then on keeps on the safe side.
    int next_difficulty() const;
    // On the low side at first, so that it seldom has to fall.
    Rating estimate() const;

private:
    static constexpr int weakest = 300, step = 25;

    int quantile(double share) const;

    std::array<double, 93> chances_{};
    int attempts_ = 0, misses_ = 0;
};

}  // namespace millwright
