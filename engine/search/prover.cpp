#include "search/prover.hpp"

namespace millwright {
namespace {

constexpr std::size_t most_remembered = 4'000'000;

}  // namespace

bool Prover::is_drawn(const Position& position) const {
    return (position.quiet_plies() >= quiet_ply_limit && !is_lost(position)) ||
           std::ranges::any_of(stood_twice_, [&](const Position& each) { return is_repetition_of(each, position); });
}

bool Prover::foils(const Position& defending, Move reply, Aim aim) const {
    return completes(defending, reply, aim) || is_drawn(after(defending, reply));
}

bool Prover::reaches(const Position& position, Move move, Target target) {
    if (completes(position, move, target.aim)) return true;
    const Position defending = after(position, move);
    if (target.moves <= 1 || is_drawn(defending)) return false;
    return !any_move_forcing_first(defending, [&](Move reply) {
        return foils(defending, reply, target.aim) ||
               !can_reach(after(defending, reply), {target.aim, target.moves - 1});
    });
}

bool Prover::can_reach(const Position& position, Target target) {
    if (gave_up() || target.moves < 1) return false;
    if (--nodes_left_ % 1024 == 0 && stop_.stop_requested()) nodes_left_ = 0;
    const auto search = [&] {
        return any_move_forcing_first(position, [&](Move move) { return reaches(position, move, target); });
    };
    // Near the hundredth ply the answer depends on the count, which the key leaves out.
    if (target.moves == 1 || position.quiet_plies() + 2 * target.moves >= quiet_ply_limit) return search();

    const std::uint64_t key = position.key() << 1 | (target.aim == Aim::win);
    const auto found = known_.find(key);
    Known known = found == known_.end() ? Known() : found->second;
    if (target.moves <= known.fails_within) return false;
    if (target.moves >= known.reaches_within) return true;
    const bool reached = search();
    (reached ? known.reaches_within : known.fails_within) = target.moves;
    if (known_.size() >= most_remembered) known_.clear();
    known_[key] = known;
    return reached;
}

Moves Prover::answers(const Position& position, Target target) {
    return those_of(legal_moves(position), [&](Move move) { return reaches(position, move, target); });
}

std::optional<int> Prover::shortest(const Position& position, Target limit) {
    for (int moves = 1; moves <= std::min(limit.moves, longest_target); ++moves)
        if (can_reach(position, {limit.aim, moves})) return moves;
    return std::nullopt;
}

std::optional<int> Prover::shortest_after(const Position& position, Move move, Target limit) {
    for (int moves = 1; moves <= std::min(limit.moves, longest_target); ++moves)
        if (reaches(position, move, {limit.aim, moves})) return moves;
    return std::nullopt;
}

Moves Prover::stubborn_replies(const Position& position, Move move, Target target) {
    const Position defending = after(position, move);
    Moves best;
    int longest = 0;
    for (const Move reply : legal_moves(defending)) {
        const int holds =
            foils(defending, reply, target.aim)
                ? target.moves
                : shortest(after(defending, reply), {target.aim, target.moves - 1}).value_or(target.moves);
        if (holds > longest) best.clear();
        longest = std::max(longest, holds);
        if (holds == longest) best.push_back(reply);
    }
    return best;
}

}  // namespace millwright
