// The positions of the placing phase that people are likely to reach.
#pragma once

#include <map>

#include "judge/judge.hpp"
#include "people/prediction.hpp"

namespace millwright {

// How often games went on from each position with each move, smoothed by the model of people.
class OpeningHabits {
public:
    OpeningHabits(std::span<const Game> games, const PeopleWeights& weights, const Judge& judge);

    // Without mirror images, the likeliest first.
    MoveChances chances(const Game& game);
    Move recommended(const Game& game);

private:
    struct Known {
        Position position;
        MoveChances chances;
        std::optional<Move> recommended;
    };

    Known& known(const Game& game);

    const PeopleWeights& weights_;
    Judge judge_;
    std::map<std::uint64_t, std::map<std::uint64_t, int>> played_;
    std::map<std::uint64_t, Known> known_;  // so that every way into a position goes on alike
};

struct LikelyPosition {
    Game game;                 // the likeliest way there
    std::optional<int> error;  // the one ply on it that gives value away
    double share = 0;          // of all games
    double weight = 0;         // the same, but more where club players study
};
using OpeningMap = std::map<std::uint64_t, LikelyPosition>;

// Those that are reached with one error at most.
OpeningMap likely_positions(OpeningHabits& habits, const Judge& judge);

}  // namespace millwright
