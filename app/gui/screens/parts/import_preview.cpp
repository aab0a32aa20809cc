#include "gui/screens/parts/import_preview.hpp"

#include "gui/board/painter.hpp"
#include "gui/screens/parts/common.hpp"

namespace millwright::gui {
namespace {

constexpr std::size_t most_lines_previewed = 50;

void draw_first_game(Ui& ui, Rect rect, const SavedGame& game) {
    const Game line = game.tree.played();
    const auto [white, black] = game.players();
    ui.label(rect.cut_top(22, 6), say("import.first-game"), type::secondary.medium(), ui.palette.secondary);
    const float side = std::min(rect.w, rect.h - 3 * type::body.line - 8);
    const BoardPainter painter(ui, rect.cut_top(side, 8).cut_left(side));
    painter.wood();
    painter.men(line.position());
    ui.label(rect.cut_top(type::body.line), say("import.players", {{"white", white}, {"black", black}}),
             type::body.medium(), ui.palette.text);
    const std::string result = game.result() == "*" ? "" : game.result();
    ui.label(
        rect.cut_top(type::body.line),
        joined(std::array{game.date().value_or(""), say("import.moves", {{"count", (line.plies() + 1) / 2}}), result},
               " · "),
        type::secondary, ui.palette.secondary);
}

void draw_messages(Ui& ui, Column& column, const std::string& title, const std::vector<std::string>& lines,
                   Colour tint) {
    if (lines.empty()) return;
    card(ui, column, tint, [&](Column& inside) {
        ui.text(inside, title, type::body.bold(), ui.palette.text, 4);
        for (const std::string& line : lines) ui.text(inside, line, type::secondary, ui.palette.text, 4);
    });
}

}  // namespace

void draw_import_preview(Ui& ui, Rect rect, Library& library) {
    const auto& [games, first, report] = *library.preview();
    Column head(rect);
    ui.text(head, say("import.found", {{"count", games}}), ui.title_font(), ui.palette.text, 4);
    ui.text(head, say("import.check"), type::body, ui.palette.secondary, 14);
    rect.cut_top(head.y - rect.y);
    Rect buttons = rect.cut_bottom(ui.button_height(), 12);
    const bool accepts = button(ui, buttons.cut_right(240, 10),
                                {"import.accept", say("import.accept", {{"count", games}}), Icon::none, Look::filled});
    const bool declines = button(ui, buttons.cut_right(130), "files.cancel") || ImGui::IsKeyPressed(ImGuiKey_Escape);
    draw_first_game(ui, rect.cut_left(std::min(rect.w * 0.36F, 380.F), 24), *first);
    ui.scrolling("left-over", rect, [&](Column& column) {
        draw_messages(ui, column, say("import.faults"), report.faults.first(most_lines_previewed, "import.more-faults"),
                      ui.palette.wrong_tint);
        draw_messages(ui, column, say("import.set-aside"),
                      report.set_aside.first(most_lines_previewed, "import.more-set-aside"), ui.palette.well);
    });
    if (accepts) library.accept();
    if (declines) library.decline();
}

}  // namespace millwright::gui
