#include "coach/hint.hpp"

#include "coach/outlook.hpp"
#include "support/parallel.hpp"

namespace millwright {
namespace {

constexpr int most_hint_threads = 8;

Reasons proven_reasons(const Game& game, Move move, const SoundMoves& sound, const Tables& tables) {
    const Value value = best_value(sound.values);
    const std::size_t keeping = keeping_moves(sound.values).size() - sound.drawn_by_rule.size();
    const bool all = keeping == sound.values.size() && value != Value::loss;
    const auto outlook = proven_outlook(game.position(), tables);
    Reasons reasons{reason::KeepsValue{move, value, static_cast<int>(keeping), all,
                                       outlook && outlook->rescued ? outlook : std::nullopt}};
    const auto repeating =
        std::ranges::find_if(sound.drawn_by_rule, [&](Move other) { return walks_into_repetition(game, other); });
    if (repeating != sound.drawn_by_rule.end())
        reasons.emplace_back(reason::Repeats{*repeating, opponent(game.position().to_move())});
    return reasons;
}

}  // namespace

Explanation explain_choice(const Game& game, Move move, const std::optional<Advice>& advice, const Tables& tables,
                           const std::stop_token& stop) {
    Explanation explanation = explain_move(game, move, tables, stop);
    if (!advice || advice->sound.values.size() == 1 || is_lost(after(game.position(), move))) return explanation;
    leave_out<reason::NoShortReason>(explanation.reasons);
    explanation.reasons.append_range(proven_reasons(game, move, advice->sound, tables));
    return explanation;
}

Hint find_hint(const Game& game, const Tables& tables, Pace pace, const std::stop_token& stop) {
    if (const auto advice = advise(game, tables, stop))
        return {Proven(advice->move()), explain_choice(game, advice->move(), advice, tables, stop)};
    const Moves choices = legal_moves(game.position());
    Limits limits{.only = choices, .threads = std::min(core_count(), most_hint_threads), .stop = stop};
    pace.allow(limits, hint_clock);
    const Move move = choices.size() == 1 ? choices[0] : Searcher().search(game, limits).best();
    return {Estimated(move), explain_choice(game, move, std::nullopt, tables, stop)};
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
