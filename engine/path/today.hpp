// Plans a session of about ten minutes.
#pragma once

#include "profile/profile.hpp"
#include "training/content.hpp"

namespace millwright {

// The same learner gets the same plan all day, until they do something. It is never empty.
std::vector<Errand> plan_session(Profile& profile, const Content& content, const Tables& tables, int day);
// The session that was begun that day, else the plan for one.
std::vector<Errand> session_for(Profile& profile, const Content& content, const Tables& tables, int day);

// A guess, from the number of steps, puzzles and moves that are left.
double minutes_for(const Errand& errand, const Content& content);
int minutes_for(std::span<const Errand> errands, const Content& content);

// From the latest games only, so that a habit which is mended drops out.
Insights recent_insights(Profile& profile);

// Null, or empty, if the content no longer has it.
const Lesson* lesson_of(const Errand& errand, const Content& content);
std::vector<std::string> lines_of(const Errand& errand);
EndingKind ending_of(const Errand& errand, const Profile& profile);
Level level_of(const Errand& errand);

}  // namespace millwright
