// The proofs that lessons, puzzles and the book share. Each adds what it finds to be false.
#pragma once

#include "authoring/check.hpp"

namespace millwright {

using Causes = std::vector<std::string>;

// What is found in one item.
struct Objections {
    Causes always;
    Causes from_format_2;

    void report(const std::string& file, int format, const std::string& item, Findings& findings) const;
};

// The answers to a target that must be reachable, and in no fewer moves.
Moves prove_target(const Position& position, Target target, const std::stop_token& stop, Causes& causes);
// No accepted move may throw away the value, against any defence that a learner may meet.
void prove_sound(const Position& position, Target target, const Defence& defence, const Judge& judge,
                 Objections& objections);
void compare_answers(const Moves& stated, const Moves& found, Causes& causes);
void prove_keeping(const Game& game, const KeepGoal& goal, const Judge& judge, Causes& causes);
void prove_refutations(const Game& game, const KeepGoal& goal, const Judge& judge, Causes& causes);
// Where a move that is neither answer nor refuted is called sound.
void prove_the_rest_sound(const Game& game, const KeepGoal& goal, const Judge& judge, Causes& causes);
void prove_traps(const Game& game, const KeepGoal& goal, const Judge& judge, Causes& causes);
// Each step or capture that the text names must be one of these.
void require_as_data(std::string_view text, const Moves& data, Causes& causes);

}  // namespace millwright
