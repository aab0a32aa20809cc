#include "rules/moves.hpp"

namespace millwright {

Moves legal_moves(const Position& position) {
    Moves moves;
    moves.reserve(32);
    any_move(position, [&](Move move) {
        moves.push_back(move);
        return false;
    });
    return moves;
}

bool is_legal(const Position& position, Move move) {
    return any_move_to(position, move.to, [&](Move legal) { return legal == move; });
}

std::uint64_t perft(const Position& position, int depth) {
    if (depth == 0) return 1;
    std::uint64_t nodes = 0;
    any_move(position, [&](Move move) {
        nodes += depth == 1 ? 1 : perft(after(position, move), depth - 1);
        return false;
    });
    return nodes;
}

}  // namespace millwright
