#pragma once

#include "search/levels.hpp"

namespace millwright {

struct MatchRules {
    int games = 1;
    std::uint64_t seed = 1;
    Milliseconds champion_clock = default_champion_clock;
    int threads = 1;
    const Tables* tables = &Tables::none();
};

// For the first level.
struct MatchScore {
    int wins = 0, draws = 0, losses = 0;

    int games() const { return wins + draws + losses; }
    double share() const;
    // Half the width of the share's 95% interval.
    double margin() const;
};

Game play_game(Level white, Level black, std::uint64_t seed, const MatchRules& rules = {});

// Colours alternate, the first level starting as White.
MatchScore play_match(Level first, Level second, const MatchRules& rules);

}  // namespace millwright
