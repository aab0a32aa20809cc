#pragma once

#include "coach/cause.hpp"
#include "coach/reasons.hpp"

namespace millwright {

struct Explanation {
    Reasons reasons;
    Moves line;  // from the position before the move, beginning with it

    // Only for an error.
    Moves better_line;
    std::optional<Cause> cause;
    bool is_missed = false;  // the better move would have won, and this one draws
    int depth = 0;           // the moves until a man or the game is won, where that is sure

    const Moves& story() const { return is_missed ? better_line : line; }
    const Evidence* evidence() const { return evidence_in(reasons); }
    // For an error.
    Training training() const;
    Theme theme() const { return cause ? training_for(*cause).theme : Theme::mill; }
    // A person could be expected to see it.
    bool is_soon_shown() const { return depth > 0 && depth <= 3; }
};

Explanation turned(Explanation explanation, Symmetry symmetry);

}  // namespace millwright
