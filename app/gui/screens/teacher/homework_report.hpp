// How the class has got on with one assignment: who needs what, and what was missed most.
#pragma once

#include "gui/screens/teacher/class_parts.hpp"

namespace millwright::gui {

Items homework_report(Navigator& navigator, const ClassBook& book, const AssignmentHeading& assignment);

}  // namespace millwright::gui
