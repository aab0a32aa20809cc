// Play from the tables.
#pragma once

#include <stop_token>

#include "rules/game.hpp"
#include "solver/tables.hpp"
#include "support/random.hpp"

namespace millwright {

struct SoundMoves {
    MoveValues values;  // of every legal move
    // All keep the value. In a win they are the quickest that avoid a repetition, in a loss those that resist longest.
    Moves best;
};

// Empty when the tables do not know the position.
std::optional<SoundMoves> sound_moves(const Game& game, const Tables& tables);

// Of moves that keep a draw, the one after which an opponent is most likely to go wrong.
Move best_trap(const Game& game, const Moves& drawing, const Tables& tables, Random& random,
               const std::stop_token& stop);

}  // namespace millwright
