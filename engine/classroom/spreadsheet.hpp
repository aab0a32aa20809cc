#pragma once

#include "classroom/roster.hpp"

namespace millwright {

// With a heading, and the language's separator and dates. Text that a spreadsheet would take for a formula, a number or
// a date gets an apostrophe before it. Each assignment adds two columns.
std::string roster_csv(std::span<const LearnerSummary> roster, std::span<const AssignmentHeading> assignments = {});

}  // namespace millwright
