#include "openings/own_way.hpp"

namespace millwright {
namespace {

// The last ply at which both stand in the same position. A move of the line's must be left.
int last_meeting(const Game& line, const Game& game) {
    int ply = std::min(line.plies() - 1, game.plies());
    while (ply > 0 && canonical_key(line.positions()[ply]) != canonical_key(game.positions()[ply])) --ply;
    return ply;
}

// Of the symmetries that turn the line's last position into the game's, one that turns all its moves too, if one does.
Symmetry facing_of(const Game& line, const Game& game) {
    for (const Symmetry symmetry : all_symmetries)
        if (line.turned(symmetry).moves() == game.moves()) return symmetry;
    return symmetry_between(line.position(), game.position());
}

// Where it can, the rest of the line turns as one with what went before.
Game continued(Game game, const Game& line, std::span<const Game> known) {
    Symmetry facing = facing_of(line.up_to(game.plies()), game);
    while (game.plies() < line.plies()) {
        const Move move = transformed(line.moves()[game.plies()], facing);
        game.play(own_image(game, move, known));
        if (game.last_move() != move) facing = facing_of(line.up_to(game.plies()), game);
    }
    return game;
}

}  // namespace

bool starts_with(const Game& game, const Game& start) {
    return std::ranges::mismatch(start.moves(), game.moves()).in1 == start.moves().end();
}

Move own_image(const Game& game, Move move, std::span<const Game> known) {
    for (const Game& each : known)
        if (each.plies() > game.plies() && starts_with(each, game) &&
            are_alike(game.position(), each.moves()[game.plies()], move))
            return each.moves()[game.plies()];
    return move;
}

Game in_own_facing(const Game& line, std::span<const Game> known) { return continued({}, line, known); }

FacedLine in_own_way(const OpeningLine& line, std::span<const Game> known) {
    Game game;
    for (const Game& each : known)
        if (const int ply = last_meeting(line.game, each); ply > game.plies()) game = each.up_to(ply);
    const int given = plies_in_common(game, line.game) < game.plies() ? game.plies() : 0;
    game = continued(game, line.game, known);
    const Symmetry facing = facing_of(line.game, game);

    OpeningLine faced{line.id, line.name, "", line.side, line.kind, game, line.error};
    for (int ply = index(line.side); const KeepGoal& turn : line.turns) {
        KeepGoal& turned = faced.turns.emplace_back(
            transformed(turn, symmetry_between(line.game.positions()[ply], game.positions()[ply])));
        turned.answers = {game.moves()[ply]};
        ply += 2;
    }
    for (const Move move : line.payoff) faced.payoff.push_back(transformed(move, facing));
    if (line.error < given) faced.error.reset();
    // A line's own words tell its moves in their order.
    if (game.moves() == line.game.turned(facing).moves()) {
        faced.idea = with_points_turned(line.idea, facing);
        faced.name = with_points_turned(line.name, facing);
    }
    return {faced, given};
}

}  // namespace millwright
