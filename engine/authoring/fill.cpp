#include "authoring/fill.hpp"

#include <nlohmann/json.hpp>

#include "coach/payoff.hpp"
#include "content/book_file.hpp"
#include "content/lesson.hpp"
#include "content/traps.hpp"
#include "judge/best_play.hpp"
#include "notation/notation.hpp"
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
    if (format < 2 || step.flag_at("rule_only") || step.flag_at("pattern_only")) return;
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

std::vector<std::string> refutations_at(const Game& game, const JsonValue& source, const Tables& tables) {
    const auto turn = KeepGoal::from(game, tables);
    if (!turn) source.reject(say("content.cannot-fill"));
    return turn->refutation_texts();
}

void fill_payoff(const OpeningLine& line, Written& written, const Tables& tables) {
    constexpr int longest_payoff = 30;  // plies
    written.erase("payoff");
    if (!line.error) return;
    const Moves punishment(line.game.moves().begin() + *line.error + 1, line.game.moves().end());
    const auto payoff =
        pursue(line.game.up_to(*line.error + 1), punishment, {line.side, 0, longest_payoff}, tables).payoff;
    if (payoff && payoff->line.size() > punishment.size())
        written["payoff"] = to_texts({payoff->line.begin() + std::ssize(punishment), payoff->line.end()});
}

// The refutations that a book of format 2 keeps once for each position.
class SharedRefutations {
public:
    SharedRefutations(const JsonValue& document, Written& written) : written_(written) {
        for (std::size_t number = 0; const JsonValue& item : document.items_at("positions")) {
            const Position position = read_position(item["position"]);
            entries_.try_emplace(canonical_key(position), number++, position);
        }
    }

    // False if those that stand there are others, as the plies since a capture may be.
    bool take(const Game& game, const JsonValue& source, const Tables& tables) {
        Written& positions = written_["positions"];
        const auto [found, is_new] =
            entries_.try_emplace(canonical_key(game.position()), positions.size(), game.position());
        Entry& entry = found->second;
        if (is_new) positions.push_back({{"position", to_text(entry.position)}});
        if (entry.quiet_plies == game.position().quiet_plies()) return true;
        const Written own =
            refutations_at(game.turned(symmetry_between(game.position(), entry.position)), source, tables);
        if (entry.quiet_plies) return positions[entry.number]["refutations"] == own;
        positions[entry.number]["refutations"] = own;
        entry.quiet_plies = game.position().quiet_plies();
        return true;
    }

private:
    struct Entry {
        std::size_t number;
        Position position;
        std::optional<int> quiet_plies;  // of the game that it was filled in for
    };

    Written& written_;
    std::map<std::uint64_t, Entry> entries_;
};

void fill_book(const JsonValue& document, Written& written, const Tables& tables) {
    const int format = document.require_format(book_format);
    SharedRefutations shared(document, written);
    for (std::size_t i = 0; const JsonValue& object : document["openings"].items()) {
        const OpeningLine line = read_unfilled_line(object);
        std::vector<Game> turns;
        for (int ply = index(line.side); ply < line.game.plies(); ply += 2) turns.push_back(line.game.up_to(ply));
        const bool shares = format > 1 && std::ranges::all_of(turns, [&](const Game& game) {
                                return shared.take(game, object, tables);
                            });
        Written& own = written["openings"][i++];
        own["refutations"] = Written::array();
        for (const Game& game : turns)
            if (!shares) own["refutations"].push_back(refutations_at(game, object, tables));
        if (shares) own.erase("refutations");
        fill_payoff(line, own, tables);
    }
}

}  // namespace

Result<std::string> filled_lesson(std::string_view text, const Tables& tables) {
    return JsonValue::parse(text).and_then([&](const JsonValue& document) -> Result<std::string> {
        auto written = Written::parse(text);
        try {
            (document.find("openings") ? fill_book : fill_lesson)(document, written, tables);
        } catch (const ContentError& error) {
            return std::unexpected(Error{error.what()});
        }
        return tidy_json(written);
    });
}

}  // namespace millwright
