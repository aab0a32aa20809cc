#pragma once

#include "activity/lesson_activity.hpp"
#include "gui/screens/parts/onward.hpp"

namespace millwright::gui {

// The stars and how they were earned, a test's answers, and where to go from here. It ended at the time `since`.
void lesson_ending(Ui& ui, Rect rect, LessonActivity& lesson, const Onward& onward, double since, Session& session,
                   Navigator& navigator);

}  // namespace millwright::gui
