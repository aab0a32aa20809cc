#include "coach/hint.hpp"

#include "coach/outlook.hpp"
#include "notation/notation.hpp"
#include "support/parallel.hpp"

namespace millwright {

constexpr int most_hint_threads = 8;

Reason proven_reason(const Position& position, const MoveValues& values, const Tables& tables) {
    const Value value = best_value(values);
    const std::size_t keeping = keeping_moves(values).size();
    const bool all = keeping == values.size() && value != Value::loss;
    const auto outlook = proven_outlook(position, tables);
    return {"proven",
            joined(std::array{say_of(all ? "hint.all" : "hint.keeps", value_names[value], {{"count", keeping}}),
                              outlook && outlook->rescued ? outlook->detail() : ""})};
}

Hint find_hint(const Game& game, const Tables& tables, Milliseconds clock, const std::stop_token& stop) {
    const Position& position = game.position();
    const auto sound = sound_moves(game, tables);
    const Moves choices = sound ? sound->best : legal_moves(position);
    const Move move = choices.size() == 1 ? choices[0]
                                          : Searcher()
                                                .search(game, {.time = clock,
                                                               .only = choices,
                                                               .threads = std::min(core_count(), most_hint_threads),
                                                               .stop = stop})
                                                .best();
    Reason reason = summary_of(reasons_for(position, move, stop));
    if (sound)
        reason.text = joined(std::array{reason.kind == "estimate" ? "" : reason.text,
                                        proven_reason(position, sound->values, tables).text});
    reason.marks.arrows.push_back({move, position.to_move()});
    return {move, reason.text, reason.marks, sound.has_value()};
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
