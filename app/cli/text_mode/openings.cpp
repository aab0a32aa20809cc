#include "activity/train/opening_activity.hpp"
#include "cli/io.hpp"
#include "cli/text_mode/console.hpp"
#include "openings/opening_text.hpp"
#include "services/own_lines.hpp"
#include "session/content_keeper.hpp"
#include "support/platform.hpp"

namespace millwright::cli {
namespace {

// The lines that are due; if none is, a new one.
Status drill_book(const std::shared_ptr<const Content>& content, Side side, const Common& common) {
    Console console(common);
    const Book& book = content->book;
    const LineCards& cards = console.profile.openings.cards();
    const OpeningLines all = console.profile.openings.all_lines(book, side);
    if (all.empty()) return complain(common, say("book.none"));
    std::vector<std::string> ids;
    for (const OpeningLine* line : cards.due(all, day_of(console.services.now()))) ids.push_back(line->id);
    const OpeningLine* fresh = ids.empty() ? cards.next_to_learn(all, book) : nullptr;
    if (ids.empty()) ids = {(fresh ? fresh : all.front())->id};
    std::deque<OpeningActivity::Round> rounds;
    for (FacedLine& line : lines_to_drill(console.profile, book, ids))
        rounds.push_back({std::move(line), fresh != nullptr});
    OpeningActivity drill(console.services, content, rounds);
    const auto paragraphs = [&] {
        return std::vector{name_of(drill.round().line, book), drill.idea(), spoken(drill.feedback())};
    };
    return console.converse(drill, {paragraphs, [&] { return drill.state() == OpeningActivity::State::finished; }});
}

Status run_openings(const std::string& drilled_side, const Common& common) {
    const auto content = std::make_shared<const Content>(
        ContentKeeper::load_unchecked(content_folder(), data_folder(), Extent::openings));
    for (const Fault& fault : content->faults) print_error(fault.text());
    if (const auto side = side_names.find(drilled_side)) return drill_book(content, *side, common);
    for (const OpeningLine& line : content->book.lines()) {
        std::vector<std::string> moves = to_texts(line.game.moves());
        const std::string title = name_of(line, content->book), idea = idea_of(line, content->book);
        if (common.json) {
            print_json({{"id", line.id},
                        {"name", title},
                        {"side", side_names[line.side]},
                        {"kind", opening_kind_names[line.kind]},
                        {"moves", moves},
                        {"idea", idea}});
            continue;
        }
        if (line.error) moves[*line.error] += "?";
        print_line(say_of({"cli.opening", opening_kind_names}, line.kind,
                          {{"name", title}, {"side", name(line.side)}, {"moves", joined(moves)}}));
        if (!idea.empty()) print_line("  " + idea);
    }
    return fine;
}

}  // namespace

Command openings_command() {
    const auto side = std::make_shared<std::string>();
    return {
        "openings",
        say("cli.openings"),
        {{.name = "--drill", .help = say("cli.openings.drill"), .value = side.get(), .choices = side_names.strings()}},
        [side](const Common& common) { return run_openings(*side, common); }};
}

}  // namespace millwright::cli
