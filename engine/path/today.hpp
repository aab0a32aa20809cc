// Plans a session of about ten minutes.
#pragma once

#include "content/content.hpp"
#include "profile/profile.hpp"

namespace millwright {

// The same learner gets the same plan all day, until they do something. It is never empty.
std::vector<PlanItem> plan_session(Profile& profile, const Content& content, const Tables& tables, int day);
// The session that was begun that day, else the plan for one.
std::vector<PlanItem> session_for(Profile& profile, const Content& content, const Tables& tables, int day);

// If games that were imported since it was begun show a habit, the session gains its puzzles.
void follow_import(Profile& profile, int day);

// A guess, from the number of steps, puzzles and moves that are left.
double minutes_for(const PlanItem& item, const Content& content);
int minutes_for(std::span<const PlanItem> items, const Content& content);

// From the latest games only, so that a habit which is mended drops out.
Insights recent_insights(Profile& profile, int day);

// Null if it is no lesson, or the content no longer has it.
inline const Lesson* lesson_of(const PlanItem& item, const Content& content) {
    return content.lesson_called(item.lesson());
}

}  // namespace millwright
