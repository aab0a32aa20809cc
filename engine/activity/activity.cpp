#include "activity/activity.hpp"

namespace millwright {
namespace {

// A new phase stays announced for two plies, so that a quick reply does not wipe it away.
std::string announcement(const Game& game) {
    const Position& now = game.position();
    if (game.outcome()) return {};
    if (now.placements_left() >= 2 * men_per_side - 1) return say("announce.placing");
    const Position& earlier = game.positions()[std::max(0, game.plies() - 2)];
    for (const Side side : {now.to_move(), opponent(now.to_move())})
        if (now.phase(side) == Phase::flying && earlier.phase(side) != Phase::flying)
            return say("announce.flying", {{"side", name(side)}});
    return now.placements_left() == 0 && earlier.placements_left() > 0 ? say("announce.sliding") : std::string();
}

}  // namespace

BoardView BoardView::of(const Game& game, bool may_move) {
    return {.position = game.position(),
            .last_move = game.last_move(),
            .legal = may_move ? legal_moves(game.position()) : Moves(),
            .announcement = millwright::announcement(game)};
}

BoardView BoardView::at(const Game& game, int ply) {
    return {.position = game.positions()[ply],
            .last_move = ply > 0 ? game.moves()[ply - 1] : Move(),
            .not_now = say("board.reviewing")};
}

std::optional<int> stepped(Action action, int from, int last) {
    int to = from;
    if (action == Action::first) to = 0;
    if (action == Action::previous) to = from - 1;
    if (action == Action::next) to = from + 1;
    if (action == Action::last) to = last;
    return to != from && to >= 0 && to <= last ? std::optional(to) : std::nullopt;
}

std::optional<Variation> Variation::worth_showing(const Position& start, const Moves& moves) {
    return moves.size() > 1 ? std::optional(Variation{start, moves}) : std::nullopt;
}

std::optional<Variation> Variation::of(const Game& game, const Explanation& explanation) {
    if (explanation.line.size() <= 1 && explanation.better_line.empty()) return std::nullopt;
    return Variation{game.position(),
                     explanation.line,
                     explanation.better_line,
                     explanation.is_missed,
                     game.plies() + index(game.start().to_move()),
                     game.onward()};
}

}  // namespace millwright
