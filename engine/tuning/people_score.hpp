// How well the model of people foretells games.
#pragma once

#include "judge/judge.hpp"
#include "people/network.hpp"

namespace millwright {

// Of so many plies, in how many the model expects value to be given away, and in how many it was.
struct ErrorCount {
    int plies = 0, made = 0;
    double expected = 0;
};

struct PeopleScore {
    int plies = 0, named = 0;  // the likeliest move was played; forced moves count too
    ErrorCount placing, moving;
    // The rest is over the plies in which some move gives value away.
    double auc = 0;                     // the chance that an error had a higher risk than a sound move
    std::array<ErrorCount, 5> by_risk;  // in fifths of the range from 0 to 1
};

// The judge marks the errors. Unless `sees_values`, the model is not told what it knows.
PeopleScore score_people(const PeopleWeights& weights, std::span<const Game> games, const Judge& judge,
                         bool sees_values);

}  // namespace millwright
