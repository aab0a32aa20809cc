// Why a record stops before its end. It is kept as facts, and worded when it is shown.
#pragma once

#include "rules/game.hpp"

namespace millwright {

struct RecordError {
    enum class Cause { unplayable, no_such_number, unclosed, too_long, set_up };

    Cause cause = Cause::unplayable;
    std::string written;  // the move, the bracket or the position
    std::string meant;    // the move with its points in letters
    int line = 0;         // of a bracket
    std::string rest;     // the moves and notes from the bad move on, as PGN

    // It stops at a move, which a score sheet can mend.
    bool is_a_slip() const { return cause == Cause::unplayable || cause == Cause::no_such_number; }
    bool operator==(const RecordError&) const = default;
};
inline constexpr auto record_cause_names =
    names_of<RecordError::Cause>("unplayable", "no-such-number", "unclosed", "too-long", "set-up");

// `so_far` ends where the record stops.
std::string describe(const RecordError& error, const Game& so_far);

}  // namespace millwright
