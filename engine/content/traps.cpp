#include "content/traps.hpp"

#include "patterns/patterns.hpp"

namespace millwright {

Moves obvious_replies(const Position& position) {
    Moves moves = is_lost(position) ? Moves() : legal_moves(position);
    const bool can_take = std::ranges::any_of(moves, &Move::captures);
    const PointSet threats = SideView(position, opponent(position.to_move())).threats();
    std::erase_if(moves, [&](Move move) { return can_take ? !move.captures() : !threats.has(move.to); });
    return moves;
}

bool is_trap(const Game& game, Move move, const Judge& judge) {
    const Game next = game.with(move);
    const Moves replies = next.outcome() ? Moves() : obvious_replies(next.position());
    return !replies.empty() &&
           std::ranges::all_of(replies, [&](Move reply) { return judge.value(next.with(reply)) == Value::win; }) &&
           judge.value(next) == Value::draw;
}

std::optional<KeepGoal> traps_in(const Game& game, const Judge& judge) {
    auto goal = judge.value(game) == Value::draw ? KeepGoal::from(game, judge) : std::nullopt;
    if (goal) std::erase_if(goal->answers, [&](Move move) { return !is_trap(game, move, judge); });
    return goal;
}

}  // namespace millwright
