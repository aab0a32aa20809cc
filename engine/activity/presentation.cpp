#include "activity/presentation.hpp"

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
            return say("announce.flying", {{"side", side}});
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

void Presentation::spell_out(std::vector<std::string>& texts) const {
    for (std::string& text : texts) spell_out(text);
}

void Presentation::spell_out(Feedback& feedback) const {
    spell_out(feedback.title);
    spell_out(feedback.text);
}

void Presentation::spell_out(std::optional<Feedback>& feedback) const {
    if (feedback) spell_out(*feedback);
}

void Presentation::spell_out(BoardView& view) const {
    letters->speak_of(view.position);
    for (Arrow& arrow : view.marks.arrows) spell_out(arrow.label);
}

}  // namespace millwright
