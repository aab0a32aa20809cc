// A reviewed game as a whole.
#pragma once

#include "coach/review.hpp"

namespace millwright {

struct Share {
    int kept = 0, turns = 0;

    // Rounded down, so that 100 means all.
    std::optional<int> percent() const { return turns ? std::optional(100 * kept / turns) : std::nullopt; }
};

struct Accuracy {
    Share overall;
    std::array<Share, 3> by_phase;

    void count(Phase phase, bool kept);
};

struct Summary {
    bool by_the_judge = false;  // all its moves are; then only a change of value that is proven is a turn
    // By side. Of the turns with a choice, those that are not marked as errors. This is the accuracy that people see.
    std::array<Accuracy, 2> sound;
    // By side. Of the turns where some move lost value, those where the move played did not; where that is not
    // proven, as above.
    std::array<Accuracy, 2> critical;
    std::optional<int> turning_point;  // the ply after which the result never changed again

    std::optional<int> main_error;         // the advised side's
    std::optional<Cause> to_work_on;       // the cause that cost the advised side most
    std::optional<int> first_turn;         // the first ply that changed the result
    int turns = 0;                         // how many did
    bool is_clean_until_the_turn = false;  // both sides had moved by the first, and neither had erred
    // For the side that made the last turn: what every move after it is proven to have kept, if there are any.
    std::optional<Value> kept_after_the_turn;
};

// The error changed the result, and the very next move changed it back.
bool went_unpunished(const Reviews& reviews, int ply);

// `learner` picks whose errors the advice is about; without one, the loser's.
Summary summarise(const Game& game, const Reviews& reviews, std::optional<Side> learner);

}  // namespace millwright
