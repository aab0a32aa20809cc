// Finds a learner's strength in a few puzzles. Glicko-2 would take dozens, or else overshoot.
#pragma once

#include <array>

#include "progress/rating.hpp"

namespace millwright {

// The chance of each strength, given the puzzles so far.
class StrengthOdds {
public:
    // Each strength starts rarer than the one `rarer_every` points below it, by a factor of e.
    explicit StrengthOdds(double rarer_every);

    // The score runs from 0, failed, to 1.
    void add(int difficulty, double score);
    int attempts() const { return attempts_; }
    int quantile(double share) const;
    double deviation() const { return (quantile(0.84) - quantile(0.16)) / 2.0; }

private:
    static constexpr int weakest = 300, step = 25;

    std::array<double, 93> chances_{};
    int attempts_ = 0;
};

// For a learner who just starts solving: it expects a beginner, and keeps them mostly succeeding.
class LevelFinder {
public:
    static constexpr int puzzles = 10;

    void add(int difficulty, double score);
    bool is_done() const { return odds_.attempts() >= puzzles; }
    // It climbs ever faster until the first miss, and from then on keeps on the safe side.
    int next_difficulty() const;
    // On the low side at first, so that it seldom has to fall.
    Rating estimate() const;

private:
    StrengthOdds odds_{1000};
    int misses_ = 0;
};

// For a learner who asks to be placed: each puzzle is one that they are as likely to miss as to solve, which tells
// most.
class PlacementTest {
public:
    static constexpr int puzzles = 14;

    void add(int difficulty, bool solved) { odds_.add(difficulty, solved ? 1 : 0); }
    int asked() const { return odds_.attempts(); }
    bool is_done() const { return asked() >= puzzles; }
    int next_difficulty() const;
    Rating estimate() const;

private:
    StrengthOdds odds_{3000};
};

}  // namespace millwright
