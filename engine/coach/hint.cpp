#include "coach/hint.hpp"

#include "notation/notation.hpp"

namespace millwright {

Hint find_hint(const Game& game, Milliseconds clock, const std::stop_token& stop) {
    const Move move = Searcher().search(game, {.time = clock, .stop = stop}).best();
    Reason reason = summary_of(reasons_for(game.position(), move, stop));
    reason.marks.arrows.push_back({move, game.position().to_move()});
    return {move, reason.text, reason.marks};
}

std::string idea_of(const Position& position, Move move) {
    const auto facts = facts_about(position, move);
    return say_of("idea", facts.empty() ? "quiet" : motif_names[facts.front().motif],
                  {{"other", name(opponent(position.to_move()))}});
}

Reason where_to_look(Move move) {
    if (!move.places()) return {"man", say("hint.man", {{"point", name(move.from)}}), {.points = move.from}};
    const PointSet line = lines_through(move.to).front();
    return {"line", say("hint.line", {{"line", line_text(line)}}), {.lines = {line}}};
}

}  // namespace millwright
