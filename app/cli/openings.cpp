#include "cli/io.hpp"
#include "session/content_keeper.hpp"
#include "support/platform.hpp"

namespace millwright::cli {
namespace {

Status run_openings(const Common& common) {
    const Content content = ContentKeeper::load_book(content_folder(), data_folder());
    for (const Fault& fault : content.faults) print_error(fault.text());
    for (const OpeningLine& line : content.book.lines()) {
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
        print_line(say_of("cli.opening", opening_kind_names[line.kind],
                          {{"name", line.name}, {"side", name(line.side)}, {"moves", joined(moves)}, {"idea", line.idea}}));
    }
    return fine;
}

}  // namespace

Command openings_command() { return {"openings", say("cli.openings"), {}, run_openings}; }

}  // namespace millwright::cli
