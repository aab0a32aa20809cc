#pragma once

#include "opponents/opponent.hpp"

namespace millwright {

struct MatchRules {
    int games = 1;
    std::uint64_t seed = 1;
    Clocks clocks;
    int threads = 1;
    Position start;
    const Tables* tables = &Tables::none();
};

// For the first contestant.
struct MatchScore {
    int wins = 0, draws = 0, losses = 0;

    int games() const { return wins + draws + losses; }
    double share() const;
    // Half the width of the share's 95% interval.
    double margin() const;
};

// Without an opponent, any legal move at random: the floor of the ladder.
using Contestant = std::optional<Opponent>;

Game play_game(Contestant white, Contestant black, std::uint64_t seed, const MatchRules& rules = {});

// Colours alternate, the first starting as White.
MatchScore play_match(Contestant first, Contestant second, const MatchRules& rules);

}  // namespace millwright
