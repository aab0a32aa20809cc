// A reviewed game as a whole.
#pragma once

#include "coach/review.hpp"

namespace millwright {

// With the tables: of the turns where some move lost value, those where the move played did not.
// Without: of the turns with a choice, those without an error.
struct Accuracy {
    int kept = 0, turns = 0;

    std::optional<int> percent() const {
        return turns ? std::optional((200 * kept + turns) / (2 * turns)) : std::nullopt;
    }
};

struct Summary {
    std::array<Accuracy, 2> overall;                  // by side
    std::array<std::array<Accuracy, 3>, 2> by_phase;  // by side, then by that side's phase
    std::optional<int> turning_point;                 // the ply after which the result never changed again
    bool turn_is_deep = false;                        // it was the advised side's, and hard to see coming
    std::optional<int> main_error;  // the advised side's; after a deep turn, the first that could be seen
    std::optional<Theme> theme;     // of that error
};

// `learner` picks whose errors the advice is about; without one, the loser's.
Summary summarise(const Game& game, const Reviews& reviews, std::optional<Side> learner);

}  // namespace millwright
