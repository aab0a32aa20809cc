// What a person may notice about a move, as numbers. No symmetry of the board changes any of them.
#pragma once

#include <functional>
#include <numeric>

#include "rules/game.hpp"
#include "solver/tables.hpp"

namespace millwright {

// How much is noticed. Each takes in those before it, but the values stand in place of the far search.
enum class Sight { own_men, board, ahead, far_ahead, values };
inline constexpr int sight_count = 5;

// The features lie in this order, a run for each thing noticed. A run that is not noticed is all zeros.
enum class FeatureRun { sight, own_men, board, latest_moves, ahead, far_ahead, values };
inline constexpr std::array<int, 7> feature_counts{sight_count, 49, 52, 23, 17, 4, 4};
constexpr int start_of(FeatureRun run) {
    return std::accumulate(feature_counts.begin(), feature_counts.begin() + static_cast<int>(run), 0);
}
inline constexpr int feature_count = start_of(FeatureRun::values) + feature_counts.back();

using Features = std::array<float, feature_count>;

// In how many games a position stood, given its canonical key.
using Popularity = std::function<int(std::uint64_t)>;

// For each of legal_moves(), all that could be noticed. The values are in the same order.
std::vector<Features> features_of(const Game& game, const Popularity& popularity,
                                  const std::optional<MoveValues>& values, bool looks_far);

// One for a move that gives value away, and none for another. Without the values it is the far search's guess, which
// lies between the two for a move that falls a little short.
double fault_of(const Features& features, Sight sight);

Features as_seen(Features all, Sight sight);
// As in a position that was set up.
Features without_the_latest_moves(Features all);

}  // namespace millwright
