#include "authoring/book_maker.hpp"
#include "authoring/fill.hpp"
#include "cli/records.hpp"
#include "cli/tables.hpp"
#include "content/content.hpp"
#include "tuning/people_fit.hpp"

namespace millwright::cli {
namespace {

struct BookOptions {
    std::string games, file;
    std::vector<std::string> earlier;
    int hold_out = 0;
};

// For each number of placements a side, the games that got so far and those that then stand in the book.
Json coverage_of(const Book& book, std::span<const Game> games, const Common& common) {
    Json coverage = Json::array();
    for (int placements = 1; placements <= men_per_side; ++placements) {
        int all = 0, inside = 0;
        for (const Game& game : games) {
            if (game.plies() < 2 * placements) continue;
            ++all;
            inside += book.has(game.positions()[2 * static_cast<std::size_t>(placements)]);
        }
        coverage.push_back({{"placements", placements}, {"games", all}, {"in_book", inside}});
        if (!common.json)
            print_line(say("cli.book.coverage", {{"count", placements}, {"number", inside}, {"all", all}}));
    }
    return coverage;
}

Status run_book(const BookOptions& options, const Common& common) {
    const Tables& tables = tables_for(common);
    if (!tables.complete(standard_rules)) return complain(common, why_no_answer(common));
    const Content earlier = Content::load(std::vector<Path>(options.earlier.begin(), options.earlier.end()));
    if (!earlier.faults.empty()) return complain(common, earlier.faults.front().text());
    const GamesToFit games = read_games_to_fit(options.games, options.hold_out, common);
    const auto& [used, held_out, status] = games;
    if (used.empty() && held_out.empty()) return status;

    // The shipped model may have seen the games that are to be left out.
    const PeopleFit fit = held_out.empty() ? PeopleFit() : fit_people(used, tables, 1);
    if (!held_out.empty() && fit.choices < fewest_choices_fitted)
        return complain(common,
                        say("cli.fit-people.too-few", {{"number", fit.choices}, {"fewest", fewest_choices_fitted}}));
    const MadeBook made = make_book(used, held_out.empty() ? shipped_people : fit.weights(), earlier.book, tables);
    if (tables.damage(standard_rules)) return complain(common, why_no_answer(common));
    const auto written = filled_lesson(unfilled_text(made), tables).and_then([&](const std::string& text) {
        return write_file(options.file, text);
    });
    if (!written) return complain(common, written.error().message);

    Json figures{{"file", options.file}, {"lines", made.lines.size()}};
    if (!common.json) print_line(say("cli.book.done", {{"count", made.lines.size()}, {"file", options.file}}));
    if (!held_out.empty())
        figures["held_out"] = coverage_of(Content::load(std::array{Path(options.file)}).book, held_out, common);
    if (common.json) print_json(figures);
    return status;
}

}  // namespace

Command book_command() {
    const auto options = std::make_shared<BookOptions>();
    return {"book generate",
            say("cli.book"),
            {{"GAMES", say("cli.book.games"), &options->games, true},
             {"FILE", say("cli.book.file"), &options->file, true},
             {"--keep", say("cli.book.keep"), &options->earlier},
             {"--hold-out", say("cli.fit-people.hold-out"), &options->hold_out, false, 2, 100}},
            [options](const Common& common) { return run_book(*options, common); }};
}

}  // namespace millwright::cli
