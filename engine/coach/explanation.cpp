#include "coach/explanation.hpp"

namespace millwright {

Training Explanation::training() const {
    // Each reason for taking another man has a lesson of its own.
    if (const auto link = evidence() ? evidence()->remedy : std::nullopt; link && cause == Cause::wrong_man) {
        if (link->kind == LinkKind::clears) return {Theme::which_man, "taking-the-blocker"};
        if (link->kind == LinkKind::frees_own_mill) return {Theme::which_man, "freeing-your-own-men"};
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
