#include "cli/records.hpp"
#include "notation/notation.hpp"
#include "profile/saved_game.hpp"

namespace millwright::cli {
namespace {

void print_record(const Record& record, int number, const Common& common) {
    const Game game = record.tree.played();
    if (common.json)
        return print_json({{"plies", game.plies()},
                           {"position", to_text(game.position())},
                           {"result", result_text(game.outcome())},
                           {"error", error_json(record)},
                           {"stated_result", record.stated_result},
                           {"rules", to_text(game.start().rules())}});
    print_line(
        say("cli.replay.game", {{"number", number},
                                {"count", game.plies()},
                                {"position", to_text(game.position().afresh(), true)},
                                {"ending", record.error ? record.error_text() : SavedGame::from(record, 0).ending()}}));
}

}  // namespace

Command replay_command() {
    const auto file = std::make_shared<std::string>();
    return {"replay",
            say("cli.replay"),
            {{"FILE", say("cli.record-file"), file.get(), true}},
            [file](const Common& common) {
                return for_each_record(common, *file,
                                       [&](const Record& record, int number) { print_record(record, number, common); });
            }};
}

}  // namespace millwright::cli
