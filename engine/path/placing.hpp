// Gives a learner who is no beginner their partner and their chapter.
#pragma once

#include "content/content.hpp"
#include "profile/profile.hpp"

namespace millwright {

// When the test has just set the puzzle rating.
void place_by_test(Profile& profile, const Content& content);

// From games and puzzles: once for a profile of an earlier release, and for anyone who has yet to finish a lesson.
// It only ever moves a learner on.
void place_by_history(Profile& profile, const Content& content);

}  // namespace millwright
