#include "coach/ideas.hpp"

#include "coach/facts.hpp"

namespace millwright {
namespace {

// `harms` is asked of the position after a move, or after a pass with no move. It may not know.
bool is_in_zugzwang(const Position& position, const auto& harms) {
    if (position.placements_left() > 0 || is_lost(position) || harms(passed(position), Move()).value_or(true))
        return false;
    return !any_move(position, [&](Move move) { return !harms(after(position, move), move).value_or(false); });
}

}  // namespace

bool must_concede_a_threat(const Position& position) {
    return position.my_phase() == Phase::sliding && is_in_zugzwang(position, [](const Position& next, Move move) {
               return std::optional(!move.captures() && can_close_a_mill(next));
           });
}

bool must_concede_the_game(const Game& game, const Judge& judge) {
    return !game.outcome() && is_in_zugzwang(game.position(), [&](const Position& next, Move move) {
        // What a pass would do is a matter of the board alone, so its plies are counted afresh.
        const auto theirs = judge.value(move.exists() ? game.with(move) : Game(next));
        return theirs.transform([](Value value) { return value == Value::win; });
    });
}

bool is_sacrifice(const Position& position, Move move) {
    return !move.captures() && can_take_a_man(after(position, move)) &&
           any_move(position, [&](Move other) { return !can_take_a_man(after(position, other)); });
}

}  // namespace millwright
