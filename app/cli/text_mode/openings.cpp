#include "activity/train/book_activity.hpp"
#include "activity/train/opening_activity.hpp"
#include "cli/io.hpp"
#include "cli/text_mode/console.hpp"
#include "session/content_keeper.hpp"
#include "support/platform.hpp"

namespace millwright::cli {
namespace {

// The lines that are due; if none is, a new one.
Status drill_book(const std::shared_ptr<const Content>& content, Side side, const Common& common) {
    Console console(common);
    const BookActivity book(content, side);
    if (book.lines().empty()) return complain(common, say("book.none"));
    const Repertoire& repertoire = console.profile.openings.repertoire();
    std::deque<OpeningActivity::Round> rounds;
    for (const OpeningLine* line : repertoire.due(book.lines(), day_of(console.services.now())))
        rounds.push_back({line});
    if (rounds.empty()) rounds.push_back({book.next_to_learn(repertoire), true});
    OpeningActivity drill(console.services, content, rounds);
    const auto paragraphs = [&] {
        return std::vector{drill.round().line->name, drill.idea(), spoken(drill.feedback())};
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
        if (common.json) {
            print_json({{"id", line.id},
                        {"name", line.name},
                        {"side", side_names[line.side]},
                        {"kind", opening_kind_names[line.kind]},
                        {"moves", moves},
                        {"idea", line.idea}});
            continue;
        }
        if (line.error) moves[*line.error] += "?";
        print_line(
            say_of({"cli.opening", opening_kind_names}, line.kind,
                   {{"name", line.name}, {"side", name(line.side)}, {"moves", joined(moves)}, {"idea", line.idea}}));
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
