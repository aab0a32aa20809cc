#include "activity/presentation.hpp"

namespace millwright {
namespace {

// The draw rules are told when they come near.
std::string draw_warning(const Game& game) {
    constexpr int moves_of_warning = 10;
    if (game.repetitions() == 2) return say("announce.repeated");
    const int moves_left = (quiet_ply_limit - game.position().quiet_plies() + 1) / 2;
    return moves_left <= moves_of_warning ? say("announce.no-capture", {{"count", moves_left}}) : "";
}

// A new phase stays announced for two plies, so that a quick reply does not wipe it away.
std::string announcement(const Game& game) {
    const Position& now = game.position();
    if (game.outcome()) return {};
    if (now.placements_left() >= 2 * men_per_side - 1) return say("announce.placing");
    const Position& earlier = game.positions()[std::max(0, game.plies() - 2)];
    for (const Side side : {now.to_move(), opponent(now.to_move())})
        if (now.phase(side) == Phase::flying && earlier.phase(side) != Phase::flying)
            return say("announce.flying", {{"side", side}});
    for (int ply = game.plies() - 1; ply >= std::max(0, game.plies() - 2); --ply)
        if (const Position& before = game.positions()[ply];
            before.theirs().any() && !game.moves()[ply].captures() && closes_mill(before.mine(), game.moves()[ply]))
            return say("announce.all-safe", {{"side", opponent(before.to_move())}});
    if (now.placements_left() == 0 && earlier.placements_left() > 0) return say("announce.sliding");
    return draw_warning(game);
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

}  // namespace millwright
