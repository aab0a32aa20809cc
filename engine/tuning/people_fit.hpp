// Fits the model of people to games.
#pragma once

#include "judge/judge.hpp"
#include "people/network.hpp"

namespace millwright {

// Memory grows by about half a megabyte for each game.
inline constexpr int most_games_fitted = 5'000;
inline constexpr int fewest_choices_fitted = 100;

struct PeopleFit {
    Network network{};
    std::vector<KnownPosition> openings;
    int games = 0, choices = 0;  // a choice is a ply with more than one legal move

    PeopleWeights weights() const { return {network, openings}; }
};

// The same games and seed give the same weights, on any number of cores.
PeopleFit fit_people(std::span<const Game> games, const Judge& judge, std::uint64_t seed);

// The text of people/weights.cpp. `credit` says whose games they were.
std::string people_source(const PeopleFit& fit, std::string_view credit);

}  // namespace millwright
