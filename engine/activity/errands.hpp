// From a part of the day's session to what is played.
#pragma once

#include "activity/activity.hpp"
#include "training/schedule.hpp"

namespace millwright {

// For an errand that consists of puzzles.
Workout workout_for(const Errand& errand, Profile& profile);
// The colours take turns. A first game against Beginner has the tutor on, which stays the learner's to switch off.
SavedGame game_for(const Errand& errand, const Services& services);

}  // namespace millwright
