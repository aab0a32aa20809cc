#pragma once

#include "coach/cause.hpp"
#include "coach/reasons.hpp"

namespace millwright {

struct Explanation {
    Reasons reasons;
    Moves line;        // best play from the position before the move, beginning with it
    Moves rival_line;  // of the move that a sound one is compared with, if any; it is not stored

    // Only for an error.
    Moves better_line;
    std::optional<Cause> cause;
    bool is_missed = false;  // the story is that of the better move
    int depth = 0;           // the moves until the story pays off, if it does

    const Moves& story() const { return is_missed ? better_line : line; }
    // For an error.
    Training training() const;
    Theme theme() const { return cause ? training_for(*cause).theme : Theme::mill; }
    // A person could be expected to see it.
    bool is_soon_shown() const { return depth > 0 && depth <= 3; }
};

Explanation turned(Explanation explanation, Symmetry symmetry);

}  // namespace millwright
