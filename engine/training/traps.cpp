#include "training/traps.hpp"

#include "patterns/patterns.hpp"

namespace millwright {

Moves obvious_replies(const Position& position) {
    Moves moves = is_lost(position) ? Moves() : legal_moves(position);
    const bool can_take = std::ranges::any_of(moves, &Move::captures);
    const PointSet threats = Camp(position, opponent(position.to_move())).threats();
    std::erase_if(moves, [&](Move move) { return can_take ? !move.captures() : !threats.has(move.to); });
    return moves;
}

bool is_trap(const Position& position, Move move, const Tables& tables) {
    const Position next = after(position, move);
    const Moves replies = obvious_replies(next);
    return !replies.empty() &&
           std::ranges::all_of(replies, [&](Move reply) { return tables.value(after(next, reply)) == Value::win; }) &&
           tables.value(next) == Value::draw;
}

std::optional<KeepGoal> traps_in(const Position& position, const Tables& tables) {
    auto goal = tables.value(position) == Value::draw ? KeepGoal::from(position, tables) : std::nullopt;
    if (goal) std::erase_if(goal->answers, [&](Move move) { return !is_trap(position, move, tables); });
    return goal;
}

}  // namespace millwright
