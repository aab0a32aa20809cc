// The whole class: the learners on this computer, and those whose results came as files.
#pragma once

#include "classroom/roster.hpp"

namespace millwright {

struct SetWork {
    AssignmentHeading heading;
    std::string document;  // empty if it was set elsewhere
};

struct ClassMiss {
    AssignedItem item;
    std::vector<std::string> learners;  // who missed it
    int tried = 0;
};

struct ClassBook {
    std::vector<LearnerSummary> learners;  // in name order, and the first learner last
    std::vector<SetWork> assignments;      // the one due last comes first
    std::vector<std::string> faults;

    // The most missed first, and none that nobody missed.
    std::vector<ClassMiss> missed_in(std::string_view assignment) const;
};
ClassBook class_book(const Path& data_folder, const Content& content, int today, const std::stop_token& stop = {});

// What a teacher should know first of a learner, for an assignment or for none.
struct Need {
    enum class Kind { help, no_results, not_begun, unfinished, lagging, none };  // the most pressing first

    Kind kind = Kind::none;
    std::string subject;  // a skill's name, or else the assignment's title

    std::string text() const;
};
Need need_of(const LearnerSummary& learner, const AssignmentHeading* assignment);

// A list as people type or paste it: a name a line, or with commas between. "Smith, Ann" on every line is one name
// each.
std::vector<std::string> names_in(std::string_view typed);

}  // namespace millwright
