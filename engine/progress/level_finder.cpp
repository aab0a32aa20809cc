#include "progress/level_finder.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace millwright {
namespace {

constexpr double fluke = 0.02;        // a slip of the hand, or a lucky guess
constexpr int lowest_estimate = 400;  // no puzzle is much easier
constexpr double least_deviation = 120;

}  // namespace

StrengthOdds::StrengthOdds(double rarer_every) {
    for (std::size_t i = 0; i < chances_.size(); ++i)
        chances_[i] = std::exp(-step * static_cast<double>(i) / rarer_every);
}

void StrengthOdds::add(int difficulty, double score) {
    for (int strength = weakest; double& chance : chances_) {
        const double solves = fluke + (1 - 2 * fluke) / (1 + std::pow(10, (difficulty - strength) / 400.0));
        chance *= std::pow(solves, score) * std::pow(1 - solves, 1 - score);
        strength += step;
    }
    ++attempts_;
}

int StrengthOdds::quantile(double share) const {
    double left = share * std::reduce(chances_.begin(), chances_.end());
    int strength = weakest;
    for (const double chance : chances_) {
        left -= chance;
        if (left > 0) strength += step;
    }
    return strength;
}

void LevelFinder::add(int difficulty, double score) {
    odds_.add(difficulty, score);
    misses_ += score < 1;
}

int LevelFinder::next_difficulty() const {
    if (misses_ == 0) return odds_.quantile(std::min(0.09 * odds_.attempts(), 0.4));
    return odds_.quantile(0.35) - 100 * std::min(misses_, 3);
}

Rating LevelFinder::estimate() const {
    const double progress = static_cast<double>(odds_.attempts()) / puzzles;
    return {.value = static_cast<double>(std::max(lowest_estimate, odds_.quantile(0.05 + 0.45 * progress * progress))),
            .deviation = std::max(odds_.deviation(), least_deviation)};
}

// The first two are gentler, so that nobody begins by failing.
int PlacementTest::next_difficulty() const { return odds_.quantile(std::min(0.12 + 0.2 * asked(), 0.5)); }

Rating PlacementTest::estimate() const {
    return {.value = static_cast<double>(std::max(lowest_estimate, odds_.quantile(0.5))),
            .deviation = std::max(odds_.deviation(), least_deviation)};
}

}  // namespace millwright
