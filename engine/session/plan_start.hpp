// From a part of the day's session to what is played.
#pragma once

#include "activity/activity.hpp"
#include "progress/schedule.hpp"

namespace millwright {

// For an item that consists of puzzles.
Workout workout_for(const PlanItem& item, Profile& profile, int day);
// The colours take turns. A first game against Beginner has the tutor on, which stays the learner's to switch off.
SavedGame game_for(const subject::Game& planned, const Services& services);

// What is left of an assignment: its lesson and the step to go on from, or else its puzzles.
struct HomeworkStart {
    std::optional<Lesson> lesson;
    int step = 0;
    Workout workout{Mode::assignment};
};
Result<HomeworkStart> start_of(const TakenAssignment& taken, const Profile& profile, const Content& content);

}  // namespace millwright
