#include "gui/screens/library/import_preview.hpp"

#include "gui/board/diagram.hpp"
#include "gui/widgets/cards.hpp"
#include "notation/dates.hpp"

namespace millwright::gui {
namespace {

constexpr std::size_t most_lines_previewed = 50;

Item first_game(const SavedGame& game) {
    const Game line = game.tree.played();
    const auto [white, black] = game.players();
    const std::array facts{date_in_words(game.date().value_or("")),
                           say("import.moves", {{"count", (line.plies() + 1) / 2}}),
                           game.result() == "*" ? "" : game.result()};
    return stack({text(say("import.first-game"), style::note.medium()), diagram({line.position()}),
                  stack({text(say("import.players", {{"white", white}, {"black", black}}), style::body.medium()),
                         text(joined(facts, " · "), style::note)},
                        Gap::none)});
}

Item import_messages(Key title, const std::vector<std::string>& lines, Ink tint) {
    if (lines.empty()) return {};
    Items items{text(say(title), style::body.bold())};
    for (const std::string& line : lines) items.push_back(text(line, style::detail));
    return card({stack(std::move(items), Gap::tight)}, tint);
}

}  // namespace

Panel import_preview(Library& library) {
    const auto& [games, first, report] = *library.preview();
    const Item messages =
        stack({import_messages("import.faults", report.faults.first(most_lines_previewed, "import.more-faults"),
                               &Palette::wrong_tint),
               import_messages("import.set-aside",
                               report.set_aside.first(most_lines_previewed, "import.more-set-aside"), &Palette::well)},
              Gap::loose);
    return {
        .head = {stack({text(say("import.found", {{"count", games}}), style::title),
                        text(say("import.check"), style::body.muted())},
                       Gap::tight)},
        .body = {row({messages.filling().at_least(280), first_game(*first).exactly(280)}, Gap::wide, Across::top)},
        .actions = {row({spacer(), button("files.cancel", [&library] { library.decline(); }),
                         button({"import.accept", say("import.accept", {{"count", games}}), Icon::none, Look::filled},
                                [&library] { library.accept(); })},
                        Gap::usual, Across::stretch)},
        .tab = "preview"};
}

}  // namespace millwright::gui
