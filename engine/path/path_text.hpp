// The learner's path in words.
#pragma once

#include "path/mastery.hpp"
#include "path/today.hpp"

namespace millwright {

// "3 puzzles: Fork"
std::string title_of(const PlanItem& item, const Content& content);
// Why it is in the plan, in one line.
std::string reason_for(const PlanItem& item, const Content& content);

// What its rung rests on.
std::string evidence_for(const Mastery& mastery);
// Empty below two, as a run that has ended is not worth a word.
std::string days_text(int in_a_row);

}  // namespace millwright
