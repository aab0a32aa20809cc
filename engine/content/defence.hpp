// Which of several equally stubborn replies a learner meets on the way to a target.
#pragma once

#include "judge/judge.hpp"
#include "search/prover.hpp"

namespace millwright {

// The defender keeps to these lines for as long as the learner does. Elsewhere it may choose any stubborn reply.
struct Defence {
    std::vector<Moves> lines;

    // None, if no line begins with these moves.
    Move reply_to(std::span<const Move> played) const;
    // With as few lines as leave no accepted move unsound. Nothing, if no defence does.
    static std::optional<Defence> sound_for(const Position& position, Target target, const Judge& judge);
};

// A way to the target whose last move throws away the value. Empty if there is none.
Moves unsound_line(const Position& position, Target target, const Defence& defence, const Judge& judge);

// The same, against only the reply that the engine prefers.
Moves unsound_main_line(const Position& position, Target target, const Judge& judge);

// Whether each reply in the line holds out longest.
bool is_stubborn(const Position& position, Target target, const Moves& line);

}  // namespace millwright
