#include "training/level_finder.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace millwright {
namespace {

constexpr double rarer_every = 1000;  // rating points, by a factor of e
constexpr double fluke = 0.02;        // a slip of the hand, or a lucky guess
constexpr int lowest_estimate = 400;  // no puzzle is much easier

}  // namespace

LevelFinder::LevelFinder() {
    for (std::size_t i = 0; i < chances_.size(); ++i)
        chances_[i] = std::exp(-step * static_cast<double>(i) / rarer_every);
}

void LevelFinder::add(int difficulty, double score) {
    for (int strength = weakest; double& chance : chances_) {
        const double solves = fluke + (1 - 2 * fluke) / (1 + std::pow(10, (difficulty - strength) / 400.0));
        chance *= std::pow(solves, score) * std::pow(1 - solves, 1 - score);
        strength += step;
    }
    ++attempts_;
    misses_ += score < 1;
}

int LevelFinder::quantile(double share) const {
    double left = share * std::reduce(chances_.begin(), chances_.end());
    int strength = weakest;
    for (const double chance : chances_) {
        left -= chance;
        if (left > 0) strength += step;
    }
    return strength;
}

int LevelFinder::next_difficulty() const {
    if (misses_ == 0) return quantile(std::min(0.09 * attempts_, 0.4));
    return quantile(0.35) - 100 * std::min(misses_, 3);
}

Rating LevelFinder::estimate() const {
    const double progress = static_cast<double>(attempts_) / puzzles;
    const double spread = (quantile(0.84) - quantile(0.16)) / 2.0;
    return {.value = static_cast<double>(std::max(lowest_estimate, quantile(0.05 + 0.45 * progress * progress))),
            .deviation = std::max(spread, 120.0)};
}

}  // namespace millwright
