// The weights that turn a move's features into its appeal: one hidden layer, beside a direct weight for each feature.
#pragma once

#include <span>

#include "people/features.hpp"

namespace millwright {

inline constexpr int hidden_count = 32;
using Hidden = std::array<float, hidden_count>;

struct Network {
    std::array<Hidden, feature_count> inner;
    Hidden bias, outer;
    Features direct;

    Hidden hidden(const Features& features) const;
    float appeal(const Features& features, const Hidden& hidden) const;
    float appeal(const Features& features) const { return appeal(features, hidden(features)); }
};

// A position of the placing, by its canonical key, and in how many games it stood.
struct KnownPosition {
    std::uint64_t key;
    int games;
};

// All that is learnt from games.
struct PeopleWeights {
    const Network& network;
    std::span<const KnownPosition> openings;  // by key

    int popularity(std::uint64_t key) const;
};

// In people/weights.cpp.
extern const PeopleWeights shipped_people;

// Turns appeals into chances that add up to one.
void to_chances(std::span<double> appeals);

}  // namespace millwright
