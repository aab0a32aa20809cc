// Ways from other screens into the course.
#pragma once

#include "gui/navigation/routes.hpp"
#include "search/terms.hpp"

namespace millwright::gui {

// The task of a small game, beside the face of the partner who plays it.
Item challenge_card(std::string task);
// Nothing for no lesson.
Item lesson_button(Navigator& navigator, const Lesson* lesson);
// What to check next time, and the lesson on it.
Item takeaway(Navigator& navigator, const Advice& advice);
// For the rows of a breakdown.
std::function<void(Term)> glossary_for_terms(Navigator& navigator);

}  // namespace millwright::gui
