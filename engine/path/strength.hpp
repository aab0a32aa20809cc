// How well the learner plays, and so which level suits them.
#pragma once

#include "profile/profile.hpp"
#include "solver/tables.hpp"

namespace millwright {

// Fitted to the matches between the levels, with Beginner at 400.
int rating_of(Level level);
// The strongest level that solves puzzles about as well, or less well.
Level level_for_puzzle_rating(int rating);
// Champion stands in for Perfect while the tables are missing. The learner's choice stays as it is.
Level playable_level(Level chosen, const Tables& tables);

struct Strength {
    static constexpr int fewest_rated_games = 3;

    Level level = Level::beginner;  // to play next
    int wins_there = 0, games_there = 0;
    int games = 0, rated_games = 0;  // among the latest, against any level
    Rating rating;

    // Empty after too few games.
    std::optional<int> playing_rating() const;
};

// The level goes up with two wins in three games, or with one against a higher level, if there was little help. Three
// losses in a row bring it down.
Strength strength_of(Profile& profile);

}  // namespace millwright
