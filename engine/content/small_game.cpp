#include "content/small_game.hpp"

namespace millwright {

SmallGame SmallGame::read(const JsonValue& goal) {
    constexpr int most_men = 7, most_moves = 50;
    goal.allow_keys({"type", "men", "shut_in", "moves"});
    return {goal.find("men") ? goal["men"].number(1, most_men) : 0, goal.flag_at("shut_in"),
            goal["moves"].number(1, most_moves)};
}

std::optional<Value> SmallGame::result(const Game& game, int plies) const {
    const Position &start = game.positions()[game.plies() - plies], &now = game.position();
    const Side learner = start.to_move();
    if (const auto outcome = game.outcome())
        return !outcome->winner ? Value::draw : outcome->winner == learner ? Value::win : Value::loss;
    for (const Side side : side_names.values())
        if (men > 0 && start.total(side) - now.total(side) >= men) return side == learner ? Value::loss : Value::win;
    const bool is_spoilt = shuts_in && plies > 0 && game.last_move().captures();
    return is_spoilt || plies >= 2 * moves ? std::optional(Value::draw) : std::nullopt;
}

}  // namespace millwright
