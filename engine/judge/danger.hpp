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
    Move natural_error;         // what a weak level would play, if that is not safe

    bool is_narrow() const { return safe * 3 <= replies && safe < replies; }
};

// Empty if the game is over, or the judge does not know.
std::optional<Danger> danger_in(const Game& game, const Judge& judge);
// What a weak level would play. The game must not be lost already.
Move natural_move(const Position& position);

// What anyone can count: one for a man taken, or for a mill put off that cannot be stopped; less one if the opponent
// can then win a man for nothing, at once or by a fork.
int plain_gain(const Game& game, Move move);

}  // namespace millwright
