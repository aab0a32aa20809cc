#include "coach/hint.hpp"

#include "coach/outlook.hpp"
#include "support/parallel.hpp"

namespace millwright {
namespace {

constexpr int most_hint_threads = 8;
constexpr int shortest_resistance = 2, longest_check = 5;  // moves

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

// What is left to play for in a lost game: the chance of a slip, and time.
Reasons resistance(const Position& position, Move move, const SoundMoves& sound, const Tables& tables,
                   const std::stop_token& stop) {
    const Position next = after(position, move);
    const Side winner = next.to_move();
    const auto threats_after = [&](Move each) { return Camp(after(position, each), winner).threats(); };
    const PointSet standing = threats_after(move) & Camp(position, winner).threats();
    // The count of moves stops at either side's capture.
    const bool strikes_back = move.captures() || Camp(next, position.to_move()).threats().any();
    Reasons reasons;
    if (std::ranges::none_of(legal_moves(position), [&](Move each) { return threats_after(each).empty(); }))
        reasons.emplace_back(reason::Unstoppable{winner, threats_after(move)});
    else if (standing.size() == 1 && any_move_to(position, standing, [](Move) { return true; }))
        reasons.emplace_back(reason::VainBlock{winner, standing.first()});
    else if (const auto moves = strikes_back ? std::nullopt : tables.distance(next);
             moves > shortest_resistance &&
             !Prover(stop).can_reach(next.afresh(), {Aim::capture, std::min(*moves - 1, longest_check)}))
        reasons.emplace_back(reason::Resists{move, winner, *moves, contains(sound.best, move)});
    if (const auto slip = likeliest_error(next, tables, stop)) {
        reasons.emplace_back(reason::Swindle{winner, next, slip->move, slip->reply});
        if (const auto danger = danger_in(next, tables); danger && 2 * danger->safe <= danger->replies)
            reasons.emplace_back(reason::Narrow{winner, {danger->safe, danger->replies}, Value::win});
    }
    return reasons;
}

}  // namespace

Explanation explain_choice(const Game& game, Move move, const std::optional<Advice>& advice, const Tables& tables,
                           const std::stop_token& stop) {
    const Position& position = game.position();
    Explanation explanation = explain_move(position, move, Occasion::asked, tables, stop);
    Reasons& reasons = explanation.reasons;
    if (!advice && reasons.empty()) reasons.emplace_back(reason::NoShortReason());
    if (!advice || advice->sound.values.size() == 1 || is_lost(after(position, move))) return explanation;
    if (advice->value() == Value::loss) reasons.append_range(resistance(position, move, advice->sound, tables, stop));
    const Side other = opponent(position.to_move());
    const PointSet threats = Camp(after(position, move), other).threats();
    const auto warns = [](const Reason& each) {
        const auto* refuted = std::get_if<reason::Refuted>(&each);
        return (refuted && refuted->lure == Lure::block) || std::holds_alternative<reason::WillFly>(each) ||
               std::holds_alternative<reason::Sacrifice>(each);
    };
    if (advice->value() != Value::loss && threats.any() && std::ranges::none_of(reasons, warns))
        reasons.emplace_back(reason::Concedes{other, threats});
    reasons.append_range(proven_reasons(game, move, advice->sound, tables));
    if (const auto danger = danger_in(after(position, move), tables);
        danger && advice->value() == Value::draw && is_trap(position, move, *danger))
        reasons.emplace_back(reason::Narrow{other, *danger});
    return explanation;
}

Hint find_hint(const Game& game, const Tables& tables, Pace pace, const std::stop_token& stop) {
    if (const auto advice = advise(game, tables, stop)) {
        const Move move = recommended(game.position(), *advice, tables, stop);
        return {Proven(move), explain_choice(game, move, advice, tables, stop)};
    }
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
    for (const Fact& fact : telling_virtues(position, move))
        if (!fact.lines.empty()) {
            const auto through = std::ranges::find_if(fact.lines, [&](PointSet line) { return line.has(move.to); });
            return clue::Line{through == fact.lines.end() ? fact.lines.front() : *through};
        }
    if (!move.places()) return clue::Man{move.from};
    return clue::Line{
        std::ranges::min(lines_through(move.to), {}, [&](PointSet each) { return (each & position.empty()).size(); })};
}

}  // namespace millwright
