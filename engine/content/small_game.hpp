// A short game against the gentlest partner, in which a rule is learnt.
#pragma once

#include "rules/game.hpp"
#include "support/json_reader.hpp"

namespace millwright {

struct SmallGame {
    int men = 0;            // whoever first takes so many has won it; with none, only the rules end it
    bool shuts_in = false;  // it is about leaving no move, and a capture ends it with no winner
    int moves = 0;          // after so many of the learner's, and the reply, nobody has

    static SmallGame read(const JsonValue& goal);
    // For the side that moved first in its last `plies`. Empty while it goes on.
    std::optional<Value> result(const Game& game, int plies) const;
};

}  // namespace millwright
