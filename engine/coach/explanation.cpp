#include "coach/explanation.hpp"

namespace millwright {

Training Explanation::training() const {
    // Each reason for taking another man has a lesson of its own.
    for (const Reason& reason : reasons) {
        const auto* observed = std::get_if<reason::Observed>(&reason);
        if (cause != Cause::wrong_man || !observed || !is_of_the_better_move(observed->role)) continue;
        const Motif motif = observed->observation.fact.motif;
        if (motif == Motif::takes_blocker) return {Theme::which_man, "taking-the-blocker"};
        if (motif == Motif::frees_own_men) return {Theme::which_man, "freeing-your-own-men"};
    }
    return training_for(cause.value_or(Cause::lost_ground));
}

Explanation turned(Explanation explanation, Symmetry symmetry) {
    for (Reason& reason : explanation.reasons) reason = turned(std::move(reason), symmetry);
    for (Moves* line : {&explanation.line, &explanation.rival_line, &explanation.better_line})
        for (Move& move : *line) move = transformed(move, symmetry);
    return explanation;
}

}  // namespace millwright
