#pragma once

#include "activity/train/lesson_activity.hpp"
#include "gui/screens/home/onward.hpp"

namespace millwright::gui {

// The stars and how they were earned, a test's answers, and where to go from here.
Panel lesson_ending(LessonActivity& lesson, const Onward& onward, Navigator& navigator);

}  // namespace millwright::gui
