#include "coach/hint.hpp"

#include "coach/outlook.hpp"
#include "notation/notation.hpp"
#include "support/parallel.hpp"

namespace millwright {
namespace {

constexpr int most_hint_threads = 8;

// "d6 is the only move that wins."
Reason proven_reason(const Position& position, Move move, const MoveValues& values, const Tables& tables) {
    const Value value = best_value(values);
    const std::size_t keeping = keeping_moves(values).size();
    const bool all = keeping == values.size() && value != Value::loss;
    const auto outlook = proven_outlook(position, tables);
    return {keeping == 1 && !all ? "only-move" : "proven",
            joined(std::array{say_of(all ? "hint.all" : "hint.keeps", value_names[value],
                                     {{"move", to_text(move)}, {"count", keeping}}),
                              outlook && outlook->rescued ? outlook->detail() : ""})};
}

}  // namespace

Explanation explain_choice(const Game& game, Move move, const std::optional<SoundMoves>& sound, const Tables& tables,
                           const std::stop_token& stop) {
    Explanation explanation = explain_move(game, move, tables, stop);
    if (!sound || sound->values.size() == 1 || is_lost(after(game.position(), move))) return explanation;
    std::erase_if(explanation.reasons, [](const Reason& reason) { return reason.kind == "estimate"; });
    explanation.reasons.push_back(proven_reason(game.position(), move, sound->values, tables));
    return explanation;
}

Hint find_hint(const Game& game, const Tables& tables, Milliseconds clock, const std::stop_token& stop) {
    const auto sound = sound_moves(game, tables);
    const Moves choices = sound ? sound->best : legal_moves(game.position());
    const Limits limits{
        .time = clock, .only = choices, .threads = std::min(core_count(), most_hint_threads), .stop = stop};
    const Move move = choices.size() == 1 ? choices[0] : Searcher().search(game, limits).best();
    return {move, explain_choice(game, move, sound, tables, stop), sound.has_value()};
}

Reason hint_step(const Position& position, Move move, int step) {
    if (step == 1) {
        const auto facts = telling_virtues(position, move);
        return {"idea", say_of("idea", facts.empty() ? "quiet" : motif_names[facts.front().motif],
                               {{"other", name(opponent(position.to_move()))}})};
    }
    if (step >= hint_steps)
        return {"move", say("hint.move", {{"move", to_text(move)}}), {.arrows = {{move, position.to_move()}}}};
    if (!move.places()) return {"man", say("hint.man", {{"point", name(move.from)}}), {.points = move.from}};
    // The emptier line gives less away.
    const PointSet line =
        std::ranges::max(lines_through(move.to), {}, [&](PointSet each) { return (each & position.empty()).size(); });
    return {"line", say("hint.line", {{"line", line_text(line)}}), {.lines = {line}}};
}

}  // namespace millwright
