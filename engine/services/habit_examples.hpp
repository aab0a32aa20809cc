// From a habit back to the learner's own moves that show it.
#pragma once

#include "profile/profile.hpp"
#include "progress/schedule.hpp"

namespace millwright {

struct OwnError {
    Example place;
    Position position;
    Move last_move;
    int number;  // of the move
    std::string opponent;
    MoveReview review;
};

// The first `most` of the finding's examples that the library still has.
std::vector<OwnError> examples_of(const HabitFinding& finding, Store& store, std::size_t most);

// The learner's plainest errors of that kind, and puzzles on the same skill. The errors join the own puzzles.
Workout drill_for(const HabitFinding& finding, Profile& profile);

}  // namespace millwright
