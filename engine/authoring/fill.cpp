#include "authoring/fill.hpp"

#include <nlohmann/json.hpp>

#include "coach/payoff.hpp"
#include "content/book.hpp"
#include "content/lesson.hpp"
#include "content/traps.hpp"
#include "judge/best_play.hpp"
#include "support/json_writer.hpp"

namespace millwright {
namespace {

using Written = nlohmann::ordered_json;

void fill_moves(const JsonValue& step, const std::optional<KeepGoal>& goal, Written& written) {
    if (!goal) step.reject(say("content.cannot-fill"));
    written["answers"] = to_texts(goal->answers);
    written["refutations"] = goal->refutation_texts();
}

void fill_play_out(const JsonValue& step, const Game& game, int moves, Written& written, const Tables& tables) {
    const auto known = PlayOutGoal::from(game, moves, tables);
    fill_moves(step, known.transform([](const PlayOutGoal& goal) { return goal.first; }), written);
    if (known) written["line"] = to_texts(known->line);
}

void fill_defence(const Position& position, Target target, Written& written, const Tables& tables) {
    written.erase("defence");
    for (const Moves& line : Defence::sound_for(position, target, tables).value_or(Defence()).lines)
        written["defence"].push_back(joined(to_texts(line)));
}

// The reply that the text seems to be about. Failing one, a capture, which needs no words.
Move reply_meant_by(std::string_view text, const Game& game, const Judge& judge) {
    const auto values = game.outcome() ? std::nullopt : judge.move_values(game);
    if (!values) return {};
    const Move plainest = choose(game, PlayStyle::plain, judge);
    const Moves named = moves_named_in(text);
    const auto is_named = [&](Move reply) {
        return reply.places() ? text.contains(name(reply.to))
                              : std::ranges::any_of(named, [&](Move each) { return is_among(each, {reply}); });
    };
    if (is_named(plainest)) return plainest;
    const Moves best = keeping_moves(*values);
    const auto found = std::ranges::find_if(best, is_named);
    return found != best.end() ? *found : plainest.captures() ? plainest : Move();
}

// Lines that are there already are the author's, and stay.
void fill_wrong(const JsonValue& wrong, const Game& game, Written& written, const Judge& judge) {
    const Position& position = game.position();
    Moves lacking = read_moves(wrong["moves"].items(), position);
    for (const JsonValue& line : wrong.items_at("lines")) {
        const std::string text = line.text();
        std::erase(lacking, read_named_move(line, text.substr(0, text.find(' ')), position).move);
    }
    for (const Move move : lacking) {
        const Game next = game.with(move);
        const auto theirs = judge.value(next);
        if (!theirs) wrong.reject(say("content.cannot-fill"));
        const Move reply = reply_meant_by(wrong["text"].text(), next, judge);
        written["lines"].push_back(joined(
            std::array{to_text(move), reply.exists() ? to_text(reply) : "", std::string(value_names[-*theirs])}));
    }
}

void fill_step(const JsonValue& step, int format, Written& written, const Tables& tables) {
    const auto goal = step.find("goal");
    if (!goal) return;
    const std::string type = goal->text_at("type");
    const Game game = read_sequence(step.items_at("moves"), Game(read_position(step["position"])));
    const Position& position = game.position();
    if (type == "keep") fill_moves(step, KeepGoal::from(game, tables), written);
    if (type == "trap") fill_moves(step, traps_in(game, tables), written);
    if (type == "convert") fill_play_out(step, game, 0, written, tables);
    if (type == "hold") fill_play_out(step, game, (*goal)["moves"].number(1, longest_hold), written, tables);
    if (format < 2 || step.flag_at("rule_only")) return;
    if (type == "capture" && !step.flag_at("shows_error") && Judge(tables).value(game))
        fill_defence(position, read_target(*goal), written, tables);
    for (std::size_t i = 0; const JsonValue& wrong : step.items_at("wrong"))
        fill_wrong(wrong, game, written["wrong"][i++], tables);
}

void fill_lesson(const JsonValue& document, Written& written, const Tables& tables) {
    const int format = document.require_format(lesson_format);
    for (std::size_t i = 0; const JsonValue& step : document["steps"].items())
        fill_step(step, format, written["steps"][i++], tables);
    for (std::size_t i = 0; const JsonValue& maxim : document.items_at("maxims")) {
        Written& entry = written["maxims"][i++];
        if (const auto shares = Maxim::read(maxim).measured(tables))
            entry.update({{"with", shares->with}, {"without", shares->without}});
    }
}

void fill_opening(const JsonValue& object, Written& written, const Tables& tables) {
    constexpr int longest_payoff = 30;  // plies
    const OpeningLine line = read_unfilled_line(object);
    written["refutations"] = Written::array();
    for (int ply = index(line.side); ply < line.game.plies(); ply += 2) {
        const auto turn = KeepGoal::from(line.game.up_to(ply), tables);
        if (!turn) object.reject(say("content.cannot-fill"));
        written["refutations"].push_back(turn->refutation_texts());
    }
    written.erase("payoff");
    if (!line.error) return;
    const Moves punishment(line.game.moves().begin() + *line.error + 1, line.game.moves().end());
    const auto payoff =
        pursue(line.game.up_to(*line.error + 1), punishment, {line.side, 0, longest_payoff}, tables).payoff;
    if (payoff && payoff->line.size() > punishment.size())
        written["payoff"] = to_texts({payoff->line.begin() + std::ssize(punishment), payoff->line.end()});
}

}  // namespace

Result<std::string> filled_lesson(std::string_view text, const Tables& tables) {
    return JsonValue::parse(text).and_then([&](const JsonValue& document) -> Result<std::string> {
        auto written = Written::parse(text);
        try {
            for (std::size_t i = 0; const JsonValue& line : document.items_at("openings"))
                fill_opening(line, written["openings"][i++], tables);
            if (!document.find("openings")) fill_lesson(document, written, tables);
        } catch (const ContentError& error) {
            return std::unexpected(Error{error.what()});
        }
        return tidy_json(written);
    });
}

}  // namespace millwright
