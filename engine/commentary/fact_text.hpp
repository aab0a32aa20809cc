// What a move does, in words and on the board.
#pragma once

#include "coach/reasons.hpp"
#include "patterns/marks.hpp"

namespace millwright {

// "closes the mill a7-d7-g7 and takes b4": a clause whose subject is the move.
std::string clause_of(const Observation& observation);
// Without explaining its terms, where a comment has more to say.
std::string brief_clause_of(const Observation& observation);
constexpr bool is_briefly_told(Motif motif) {
    return motif == Motif::builds_running_mill || motif == Motif::opens_mill_safely || motif == Motif::locks_mill;
}
// The move as the subject of that clause, which may name the man taken itself.
std::string subject_of(const Observation& observation);
// Every point that the clause names.
PointSet points_in(const Observation& observation);

std::string lines_text(const Lines& lines);

Marks marks_of(const Fact& fact);
// The same in the colour of danger, for what is done to the learner.
Marks as_warning(Marks marks);

}  // namespace millwright
