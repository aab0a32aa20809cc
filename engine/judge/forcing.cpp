#include "judge/forcing.hpp"

#include <unordered_map>

#include "search/prover.hpp"

namespace millwright {
namespace {

constexpr int forcing_boards = 12'000;
constexpr std::uint64_t winning_nodes = 200'000;

struct Forcing {
    Side forcer;
    const std::function<bool(const Position&)>& goal;
    const Judge& judge;
    std::vector<Position> drawn;
    int boards_left = forcing_boards;
    std::unordered_map<std::uint64_t, bool> known;

    bool succeeds(const Position& board, int plies) {
        if (std::ranges::any_of(drawn, [&](const Position& each) { return is_repetition_of(each, board); }))
            return false;
        const std::uint64_t key = board.key() | static_cast<std::uint64_t>(plies) << 56;
        if (const auto found = known.find(key); found != known.end()) return found->second;
        if (--boards_left < 0) return false;
        return known[key] = goal(board) || (plies > 0 && goes_on_to_succeed(board, plies));
    }

    bool goes_on_to_succeed(const Position& board, int plies) {
        if (is_lost(board)) return board.to_move() != forcer;
        const auto succeeds_after = [&](Move move) { return succeeds(after(board, move), plies - 1); };
        if (board.to_move() != forcer) return !any_move_forcing_first(board, std::not_fn(succeeds_after));
        return any_move_forcing_first(board, [&](Move move) {
            return succeeds_after(move) &&
                   judge.in_theory(after(board, move)) == judge.in_theory(board).transform(std::negate());
        });
    }
};

}  // namespace

std::optional<bool> can_force(const Game& game, Side forcer, int plies,
                              const std::function<bool(const Position&)>& goal, const Judge& judge) {
    if (game.position().quiet_plies() + plies >= quiet_ply_limit) return std::nullopt;
    Forcing forcing{forcer, goal, judge, game.stood_twice()};
    const bool succeeds = goal(game.position()) || (plies > 0 && forcing.goes_on_to_succeed(game.position(), plies));
    return succeeds || forcing.boards_left >= 0 ? std::optional(succeeds) : std::nullopt;
}

std::optional<bool> wins_within(const Game& game, Side forcer, int plies) {
    const Position& board = game.position();
    if (board.quiet_plies() + plies >= quiet_ply_limit) return std::nullopt;
    Prover prover(game, {}, winning_nodes);
    const bool moves_first = board.to_move() == forcer;
    const Target target{Aim::win, std::min(longest_target, (plies + moves_first) / 2)};
    const auto escapes = [&](Move move) {
        return game.with(move).outcome() || !prover.can_reach(after(board, move), target);
    };
    const bool wins = target.moves > 0 && (moves_first ? prover.can_reach(board, target) : !any_move(board, escapes));
    return wins || !prover.gave_up() ? std::optional(wins) : std::nullopt;
}

}  // namespace millwright
