#include "judge/danger.hpp"

#include "patterns/patterns.hpp"
#include "search/prover.hpp"

namespace millwright {
namespace {

bool wins_a_man_for_nothing(const Game& game) {
    const Position& position = game.position();
    const Side victim = opponent(position.to_move());
    const PointSet mills = SideView(position, position.to_move()).threats();
    if (mills.empty()) return Prover(game).can_reach(position, {Aim::capture, 2});
    return any_move_to(position, mills, [&](Move move) {
        const Position next = after(position, move);
        return move.captures() && (is_lost(next) || SideView(next, victim).threats().empty());
    });
}

}  // namespace

Prediction predict(const Game& game, const Judge& judge) { return {game, judge.moves_in_theory(game.position())}; }

std::optional<Danger> danger_in(const Game& game, const Judge& judge) {
    const auto values = judge.move_values(game);
    if (!values || game.outcome()) return std::nullopt;
    const Moves safe = keeping_moves(*values);
    Danger danger{static_cast<int>(safe.size()), static_cast<int>(values->size())};
    if (danger.safe == danger.replies) return danger;
    const MoveChances chances = Prediction(game, values).chances();
    danger.risk = in_percent(1 - chances.of(safe));
    if (!contains(safe, chances.likeliest())) danger.natural_error = chances.likeliest();
    return danger;
}

int plain_gain(const Game& game, Move move) {
    const Position& position = game.position();
    const Game next = game.with(move);
    if (const auto outcome = next.outcome()) return outcome->winner.has_value();
    const bool had_a_mill = can_take_a_man(position);
    const bool takes = move.captures() || (had_a_mill && Prover(game).reaches(position, move, {Aim::capture, 2}));
    return int{takes} - int{wins_a_man_for_nothing(next)};
}

}  // namespace millwright
