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
    // In a win that can be had: the moves that keep its value, and yet let the loser draw by one of the two rules.
    Moves drawn_by_rule;
};

// All the moves that share the least cost, in their order.
Moves cheapest(const Moves& moves, const auto& cost) {
    Moves best;
    int least = 0;
    for (const Move move : moves) {
        const int price = cost(move);
        if (best.empty() || price < least) best.clear(), least = price;
        if (price == least) best.push_back(move);
    }
    return best;
}

// Empty when the tables do not know the position.
std::optional<SoundMoves> sound_moves(const Game& game, const Tables& tables);

// The move makes a position stand for the third time, or lets the reply do so.
bool walks_into_repetition(Game game, Move move);

// Of moves that keep a draw, the one after which an opponent is most likely to go wrong.
Move best_trap(const Game& game, const Moves& drawing, const Tables& tables, Random& random,
               const std::stop_token& stop);

}  // namespace millwright
