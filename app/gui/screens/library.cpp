#include "gui/screens/screen.hpp"
#include "gui/widgets/text_field.hpp"

namespace millwright::gui {
namespace {

constexpr int games_per_page = 100;

std::string when_text(const GameEntry& game) {
    if (!game.imported) return date_text(game.started);
    return game.date.value_or(say("library.imported", {{"date", date_text(game.started, "%Y-%m-%d")}}));
}

void draw_row(Ui& ui, Rect row, const GameEntry& game, Desk& desk) {
    const Palette& palette = ui.palette;
    const std::string id = std::to_string(game.id);
    ui.fill({row.x, row.y, row.w, 1}, palette.hairline);
    if (button(ui, row.cut_right(40, 12).inset(0, 8), {"delete." + id, "", Icon::bin, Look::bare}))
        desk.delete_game(game.id);
    if (list_row(ui, "game." + id, row.inset(-8, 1)).clicked) desk.open_game(game.id);
    ui.label(row.cut_left(44, 8),
             game.result == "*"         ? "…"
             : game.result == "1/2-1/2" ? "½-½"
                                        : game.result,
             type::subheading, palette.secondary, Align::centre);
    row = row.inset(0, 8);
    Rect top = row.cut_top(22);
    top.w -= ui.label(top, when_text(game), type::secondary, palette.secondary, Align::right) + 12;
    ui.label(top, say("library.players", {{"white", game.players[0]}, {"black", game.players[1]}}), type::body.medium(),
             palette.text);
    row.w -= ui.label(row, say("library.length", {{"count", (game.plies + 1) / 2}}), type::secondary, palette.secondary,
                      Align::right) +
             12;
    ui.label(row, game.about, type::secondary, palette.secondary);
}

void draw_imports(Ui& ui, Rect row, Desk& desk) {
    if (button(ui, row.column(0, 3, 10), "library.paste")) desk.paste(clipboard_text());
    if (button(ui, row.column(1, 3, 10), "library.open"))
        desk.file_request = {say("library.open-title"), "", [&desk](const Path& file) -> Result<void> {
                                 desk.import_files({file});
                                 return {};
                             }};
    if (button(ui, row.column(2, 3, 10), "library.enter")) desk.open_explorer(Cursor());
}

class LibraryScreen final : public Screen {
public:
    void draw(Ui& ui, Rect area, Desk& desk) override {
        Rect rect = panel(ui, page_area(ui, area, 860));
        Rect head = rect.cut_top(40, 12);
        if (text_field(ui, head.cut_right(280, 12), "library.search", search_).changed) games_revision_ = -1;
        ui.label(head, say("library.title"), ui.title_font(), ui.palette.text);
        draw_imports(ui, rect.cut_top(40, 12), desk);
        if (!desk.library->importing() &&
            std::exchange(games_revision_, desk.profile.games.revision()) != desk.profile.games.revision())
            games_ = desk.profile.games.list(search_, wanted_);

        Column notes(rect);
        if (const auto& feedback = desk.library->feedback()) feedback_card(ui, notes, *feedback);
        if (desk.library->can_restore() &&
            button(ui, notes.take(36, 10).cut_left(200), "library.restore", Look::outlined, Icon::undo))
            desk.library->restore();
        rect.cut_top(notes.y - rect.y);
        ui.scrolling("games", rect, [&](Column& column) {
            if (games_.empty())
                ui.text(column, say(search_.empty() ? "library.how" : "library.no-match"), type::body,
                        ui.palette.secondary);
            for (const GameEntry& game : games_)
                if (const Rect row = column.take(56); ui.in_view(row)) draw_row(ui, row, game, desk);
            if (std::ssize(games_) == wanted_ && button(ui, column.take(40), "library.more")) {
                wanted_ += games_per_page;
                games_revision_ = -1;
            }
        });
    }

private:
    std::vector<GameEntry> games_;
    std::string search_;
    int wanted_ = games_per_page;
    int games_revision_ = -1;
};

}  // namespace

std::unique_ptr<Screen> make_library_screen() { return std::make_unique<LibraryScreen>(); }

}  // namespace millwright::gui
