#include "content/keep.hpp"

#include "coach/attempt.hpp"
#include "content/fields.hpp"
#include "judge/best_play.hpp"
#include "notation/notation.hpp"
#include "opponents/levels.hpp"

namespace millwright {
namespace {

Refutation read_refutation(const JsonValue& item, const Position& position) {
    const std::string text = item.text();
    const auto words = words_of(text);
    if (words.size() != 3 || !value_names.find(words[1])) item.reject(say("content.refutation"));
    const Move move = item.checked(parse_move(position, words[0]));
    return {move, *value_names.find(words[1]), item.checked(parse_move(after(position, move), words[2]))};
}

}  // namespace

std::string Refutation::text() const {
    return to_text(move) + " " + std::string(value_names[value]) + " " + to_text(reply);
}

std::vector<Refutation> read_refutations(const std::vector<JsonValue>& items, const Position& position) {
    std::vector<Refutation> refutations;
    for (const JsonValue& item : items) refutations.push_back(read_refutation(item, position));
    return refutations;
}

std::optional<KeepGoal> KeepGoal::from(const Game& game, const Judge& judge) {
    const auto values = is_lost(game.position()) ? std::nullopt : judge.move_values(game);
    if (!values) return std::nullopt;
    KeepGoal goal{best_value(*values), keeping_moves(*values)};
    for (const auto& [move, value] : *values)
        if (value != goal.value)
            goal.refutations.push_back({move, value, choose(game.with(move), PlayStyle::plain, judge)});
    // Tables that have gone meanwhile would have left the replies to a search.
    return judge.moves(game) ? std::optional(goal) : std::nullopt;
}

KeepGoal KeepGoal::read(Value value, const JsonValue& item, const Position& position) {
    KeepGoal goal{value, read_moves(item.items_at("answers"), position)};
    if (goal.answers.empty()) item.reject(say("content.not-filled"));
    goal.refutations = read_refutations(item.items_at("refutations"), position);
    return goal;
}

std::vector<std::string> KeepGoal::refutation_texts() const {
    std::vector<std::string> texts;
    for (const Refutation& refutation : refutations) texts.push_back(refutation.text());
    return texts;
}

KeepGoal transformed(KeepGoal goal, Symmetry symmetry) {
    for (Move& answer : goal.answers) answer = transformed(answer, symmetry);
    for (Refutation& each : goal.refutations)
        each = {transformed(each.move, symmetry), each.value, transformed(each.reply, symmetry)};
    return goal;
}

Moves perfect_line(Game game, int moves, const Judge& judge) {
    Moves line;
    Player opponent(Level::perfect, 0, {}, judge);
    while (!game.outcome() && (moves == 0 || std::ssize(line) < 2 * moves - 1)) {
        if (!judge.moves(game)) return {};
        line.push_back(line.size() % 2 == 0 ? choose(game, PlayStyle::strongest, judge) : opponent.choose(game));
        game.play(line.back());
    }
    return line;
}

std::optional<PlayOutGoal> PlayOutGoal::from(const Game& game, int moves, const Judge& judge) {
    const auto first = KeepGoal::from(game, judge);
    const Moves line = first ? perfect_line(game, moves, judge) : Moves();
    return first && !line.empty() ? std::optional(PlayOutGoal{*first, moves, line}) : std::nullopt;
}

}  // namespace millwright
