#include "coach/hint.hpp"

#include "coach/outlook.hpp"
#include "support/parallel.hpp"

namespace millwright {
namespace {

constexpr int most_hint_threads = 8;

Reason proven_reason(const Position& position, Move move, const MoveValues& values, const Tables& tables) {
    const Value value = best_value(values);
    const std::size_t keeping = keeping_moves(values).size();
    const bool all = keeping == values.size() && value != Value::loss;
    const auto outlook = proven_outlook(position, tables);
    return reason::KeepsValue{move, value, static_cast<int>(keeping), all,
                              outlook && outlook->rescued ? outlook : std::nullopt};
}

}  // namespace

Explanation explain_choice(const Game& game, Move move, const std::optional<SoundMoves>& sound, const Tables& tables,
                           const std::stop_token& stop) {
    Explanation explanation = explain_move(game, move, tables, stop);
    if (!sound || sound->values.size() == 1 || is_lost(after(game.position(), move))) return explanation;
    leave_out<reason::NoShortReason>(explanation.reasons);
    explanation.reasons.push_back(proven_reason(game.position(), move, sound->values, tables));
    return explanation;
}

Hint find_hint(const Game& game, const Tables& tables, Pace pace, const std::stop_token& stop) {
    const auto sound = sound_moves(game, tables);
    const Moves choices = sound ? sound->best : legal_moves(game.position());
    Limits limits{.only = choices, .threads = std::min(core_count(), most_hint_threads), .stop = stop};
    pace.allow(limits, hint_clock);
    const Move move = choices.size() == 1 ? choices[0] : Searcher().search(game, limits).best();
    return {sound ? Finding<Move>(Proven(move)) : Estimated(move), explain_choice(game, move, sound, tables, stop)};
}

Clue hint_step(const Position& position, Move move, int step) {
    if (step == 1) {
        const auto facts = telling_virtues(position, move);
        return clue::Idea{facts.empty() ? std::nullopt : std::optional(facts.front().motif),
                          opponent(position.to_move())};
    }
    if (step >= hint_steps) return clue::Answer{move, position.to_move()};
    if (!move.places()) return clue::Man{move.from};
    // The emptier line gives less away.
    const PointSet line =
        std::ranges::max(lines_through(move.to), {}, [&](PointSet each) { return (each & position.empty()).size(); });
    return clue::Line{line};
}

}  // namespace millwright
