#include <format>

#include "cli/analysis/reasons.hpp"
#include "cli/tables.hpp"
#include "coach/hint.hpp"
#include "commentary/reason_text.hpp"
#include "judge/best_play.hpp"
#include "notation/notation.hpp"
#include "search/evaluation.hpp"

namespace millwright::cli {
namespace {

struct AnalyseOptions {
    std::optional<std::string> position;
    int time = 0, depth = 0, threads = 1;
};

struct Analysis {
    SearchResult search;
    Breakdown terms;
    std::vector<Reason> reasons;
    bool by_the_judge = false;
    std::optional<Value> value;  // if it is proven
};

Analysis analyse(const Position& position, const AnalyseOptions& options, const Judge& judge, Searcher& searcher) {
    const Game game(position);
    Analysis analysis{.terms = breakdown(position)};
    if (const auto outcome = game.outcome()) {
        analysis.search.score = outcome->winner ? -won : 0;
        analysis.reasons = {reason::GameOver{*outcome}};
        return analysis;
    }
    Limits limits{.threads = options.threads};
    if (options.depth) limits.depth = options.depth;
    if (options.time || !options.depth) limits.time = options.time ? Milliseconds(options.time) : hint_clock;
    const auto outlook = judge.outlook(game);
    if (outlook) limits.only = {choose(game, PlayStyle::advice, judge)};
    searcher.forget();
    analysis.search = searcher.search(game, limits);
    Moves& line = analysis.search.line;
    if (outlook) line = line_after(game, line.front(), static_cast<int>(line.size()), PlayStyle::strongest, judge);
    analysis.reasons = within_a_comment(explained_hint(game, line.front(), judge).explanation.reasons);
    analysis.by_the_judge = outlook.has_value();
    if (outlook && outlook->is_proven()) analysis.value = outlook->value();
    return analysis;
}

Json to_json(const Analysis& analysis) {
    const SearchResult& search = analysis.search;
    Json object{{"best", search.line.empty() ? Json() : Json(to_text(search.best()))},
                {"line", to_texts(search.line)},
                {"score", in_men(search.score)},
                {"depth", search.depth},
                {"nodes", search.nodes},
                {"time_ms", search.time.count()},
                {"value", analysis.value ? Json(value_names[*analysis.value]) : Json()},
                {"static", in_men(analysis.terms.total())}};
    for (const Term term : all_terms) object["terms"][term_names[term]] = in_men(analysis.terms.scores[term]);
    object["reasons"] = reasons_json(analysis.reasons);
    return object;
}

void print_for_people(const Position& position, const Analysis& analysis) {
    const SearchResult& search = analysis.search;
    const std::string side = name(position.to_move());
    if (!search.line.empty())
        print_line(say(analysis.value ? "cli.analyse.best"_key : "cli.analyse.choice"_key,
                       {{"move", to_text(search.best())}}));
    for (const Reason& reason : analysis.reasons) print_line(text_of(reason));
    if (search.line.empty()) return;
    print_line(say("cli.analyse.line", {{"line", joined(to_texts(search.line))}}));
    print_line(is_forced(search.score)
                   ? say("cli.analyse.forced", {{"side", search.score > 0 ? side : name(opponent(position.to_move()))},
                                                {"count", moves_to_end(search.score)}})
                   : say("cli.analyse.score",
                         {{"score", with_decimal_mark(std::format("{:+.2f}", in_men(search.score)))}, {"side", side}}));
    print_line(
        say("cli.analyse.effort", {{"depth", search.depth}, {"nodes", search.nodes}, {"time", search.time.count()}}));
    const auto row = [](const std::string& label, Score score) {
        print_line(std::format("  {:<16}{:>6}", label, with_decimal_mark(std::format("{:+.2f}", in_men(score)))));
    };
    for (const Term term : all_terms)
        if (counts_under(position.rules(), term)) row(say_of({"term", term_names}, term), analysis.terms.scores[term]);
    row(say("cli.analyse.static"), analysis.terms.total());
}

}  // namespace

Command analyse_command() {
    const auto options = std::make_shared<AnalyseOptions>();
    return {"analyse",
            say("cli.analyse"),
            {{"POSITION", say("cli.position-or-input"), &options->position},
             {"--time", say("cli.time"), &options->time, false, 1},
             {"--depth", say("cli.depth"), &options->depth, false, 1, max_depth},
             {"--threads", say("cli.threads"), &options->threads, false, 1, 256}},
            [options](const Common& common) {
                Searcher searcher;
                return for_each_position(common, options->position, [&](const Position& position) {
                    const Analysis analysis = analyse(position, *options, tables_for(common), searcher);
                    if (!analysis.by_the_judge && !analysis.search.line.empty())
                        admit_to_estimating(common, position.rules());
                    if (common.json)
                        print_json(to_json(analysis));
                    else
                        print_for_people(position, analysis);
                    return fine;
                });
            }};
}

}  // namespace millwright::cli
