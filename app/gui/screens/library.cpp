#include <ctime>

#include "gui/screens/screen.hpp"

namespace millwright::gui {
namespace {

constexpr int games_per_page = 100;

std::string date_text(Timestamp when) {
    const auto time = static_cast<std::time_t>(when);
    const std::tm* local = std::localtime(&time);
    std::array<char, 32> text{};
    if (local) std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", local);
    return text.data();
}

class LibraryScreen final : public Screen {
public:
    void draw(Ui& ui, Rect area, Desk& desk) override {
        if (std::exchange(games_revision_, desk.profile.games_revision()) != desk.profile.games_revision())
            games_ = desk.profile.finished_games(wanted_);
        Rect rect = panel(ui, page_area(ui, area, 820));
        ui.label(rect.cut_top(40, 12), say("library.title"), ui.title_font(), ui.palette.text);
        if (games_.empty()) {
            ui.label(rect.cut_top(24, 16), say("library.empty"), type::body, ui.palette.secondary);
            if (button(ui, rect.cut_top(ui.button_height()).cut_left(180), "home.play", Look::filled, Icon::play))
                desk.open(Page::play);
            return;
        }
        ui.scrolling("games", rect, [&](Column& column) {
            for (const SavedGame& game : games_)
                if (const Rect row = column.take(56); ui.in_view(row)) draw_row(ui, row, game, desk);
            if (std::ssize(games_) == wanted_ && button(ui, column.take(40), "library.more")) {
                wanted_ += games_per_page;
                games_revision_ = -1;
            }
        });
    }

private:
    static void draw_row(Ui& ui, Rect row, const SavedGame& game, Desk& desk) {
        const Palette& palette = ui.palette;
        if (list_row(ui, "game." + std::to_string(game.id), row.inset(-8, 1)).clicked) desk.open_review(game);
        ui.fill({row.x, row.y, row.w, 1}, palette.hairline);
        draw_icon(ui, Icon::right, row.cut_right(16, 12).centre(), 17, palette.secondary);
        draw_man(ui, row.cut_left(28, 14).centre(), 13, game.outcome->winner.value_or(Side::white),
                 game.outcome->winner ? 1 : 0.3F);
        row = row.inset(0, 8);
        const Rect top = row.cut_top(22);
        const auto players = players_of(game);
        ui.label(top, say("library.players", {{"white", players[0]}, {"black", players[1]}}), type::body.medium(),
                 palette.text);
        ui.label(top, date_text(game.started), type::secondary, palette.secondary, Align::right);
        ui.label(row, describe(*game.outcome), type::secondary, palette.secondary);
        ui.label(row, say("library.length", {{"count", (game.game.plies() + 1) / 2}}), type::secondary,
                 palette.secondary, Align::right);
    }

    std::vector<SavedGame> games_;
    int wanted_ = games_per_page;
    int games_revision_ = -1;
};

}  // namespace

std::unique_ptr<Screen> make_library_screen() { return std::make_unique<LibraryScreen>(); }

}  // namespace millwright::gui
