// How well the learner plays, and so which opponent suits them.
#pragma once

#include "path/ladder.hpp"
#include "profile/profile.hpp"

namespace millwright {

struct Strength {
    static constexpr int fewest_rated_games = 3;

    Opponent against = Partner::mouse;  // to play next
    Level level = Level::beginner;      // the same, for one who would rather play the levels
    int wins_there = 0, games_there = 0;
    int games = 0, rated_games = 0;  // among the latest, against any opponent
    Rating rating;

    Opponent suited_on(Ladder ladder) const { return ladder == Ladder::levels ? level : against; }
    // Empty after too few games.
    std::optional<int> playing_rating() const;
};

// The learner climbs the ladder with two wins in three games, or with one on a higher rung, if there was little help.
// Three losses in a row bring them down.
Strength strength_of(Profile& profile);

}  // namespace millwright
