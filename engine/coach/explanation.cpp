#include "coach/explanation.hpp"

namespace millwright {

Training Explanation::training() const {
    if (evidence() && evidence()->kind == Concept::locked_mill && cause == Cause::allowed_free_mill)
        return training_for(Cause::locked_mill);
    // Each reason for taking another man has a lesson of its own.
    if (evidence() && cause == Cause::wrong_man) {
        if (evidence()->better_shows(Motif::takes_blocker)) return {Theme::which_man, "taking-the-blocker"};
        if (evidence()->better_shows(Motif::frees_own_men)) return {Theme::which_man, "freeing-your-own-men"};
    }
    return training_for(cause.value_or(Cause::lost_ground));
}

Explanation turned(Explanation explanation, Symmetry symmetry) {
    for (Reason& reason : explanation.reasons) reason = turned(std::move(reason), symmetry);
    for (Moves* line : {&explanation.line, &explanation.better_line})
        for (Move& move : *line) move = transformed(move, symmetry);
    return explanation;
}

}  // namespace millwright
