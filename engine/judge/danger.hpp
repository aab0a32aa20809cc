// How easy it is to go wrong.
#pragma once

#include "judge/judge.hpp"
#include "people/prediction.hpp"

namespace millwright {

// What people would play there. It knows the values in theory only, as the draw rules can take seconds to settle.
Prediction predict(const Game& game, const Judge& judge);

// The moves of the side to move.
struct Danger {
    int safe = 0, replies = 0;  // those that keep the value, and all
    Move natural_error;         // what people play most often, if that is not safe
    int risk = 0;               // the percentage of typical players who go wrong; an estimate

    bool is_narrow() const { return safe * 3 <= replies && safe < replies; }
    bool is_a_trap() const { return is_narrow() && risk >= 25; }
};

// Empty if the game is over, or the judge does not know.
std::optional<Danger> danger_in(const Game& game, const Judge& judge);

// What anyone can count: one for a man taken, or for a mill put off that cannot be stopped; less one if the opponent
// can then win a man for nothing, at once or by a fork.
int plain_gain(const Game& game, Move move);

}  // namespace millwright
