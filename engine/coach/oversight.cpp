#include "coach/oversight.hpp"

namespace millwright {

bool passes_up_a_mill(const Position& position, Move move) { return !move.captures() && can_take_a_man(position); }

Moves guarding_moves(const Position& position) {
    return those_of(legal_moves(position), [&](Move move) { return !can_take_a_man(after(position, move)); });
}

bool lets_a_mill_close(const Game& game, int ply) {
    return ply + 1 < game.plies() && game.moves()[ply + 1].captures() && !guarding_moves(game.positions()[ply]).empty();
}

std::optional<Oversight> oversight_in(const Position& position, const MoveReview& review) {
    if (!review.oversight || !(is_error(review.grade()) || review.is_proven())) return std::nullopt;
    const bool mill_was_better = !review.better.exists() || review.better.captures();
    if (mill_was_better && passes_up_a_mill(position, review.move)) return Oversight::mill;
    if (can_take_a_man(after(position, review.move))) return Oversight::block;
    return std::nullopt;
}

}  // namespace millwright
