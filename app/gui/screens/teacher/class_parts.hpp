// What the page of the class and that of one learner share.
#pragma once

#include "classroom/class_book.hpp"
#include "gui/navigation/routes.hpp"

namespace millwright::gui {

// "4 of 6 right", over a bar with a part for each exercise.
Item homework_score(const Homework& homework);
// Where they are in the course, and when they last practised.
std::string standing_of(const LearnerSummary& learner);

struct Exhibit {
    AssignedItem item;
    std::string caption;
    Move played;
};
// Small boards, of which each opens on the projector with the others.
Item exhibits(Navigator& navigator, const std::string& name, const std::vector<Exhibit>& all);

}  // namespace millwright::gui
