#include "gui/screens/parts/common.hpp"
#include "gui/widgets/text_field.hpp"
#include "notation/notation.hpp"

namespace millwright::gui {
namespace {

constexpr int games_per_page = 100;

// Resumes an unfinished game of the learner's, and reviews any other.
void open_game(std::int64_t id, Session& session, Navigator& navigator) {
    auto game = session.profile().games.find(id);
    if (!game) return;
    if (game->is_under_way())
        play_game(navigator, *std::move(game));
    else
        open_review(navigator, *std::move(game));
}

void show_library(Pages& pages) {
    pages.open_on(Page::review, nullptr);
    pages.turn_to(Page::review);
}

std::string when_text(const GameEntry& game) {
    if (!game.imported) return date_text(game.started);
    return game.date.value_or(say("library.imported", {{"date", date_text(game.started, "%Y-%m-%d")}}));
}

void draw_row(Ui& ui, Rect row, const GameEntry& game, Session& session, Navigator& navigator) {
    const Palette& palette = ui.palette;
    const std::string id = std::to_string(game.id);
    ui.fill({row.x, row.y, row.w, 1}, palette.hairline);
    if (button(ui, row.cut_right(40, 12).inset(0, 8), {"delete." + id, "", Icon::bin, Look::bare}))
        delete_game(navigator, game.id);
    if (list_row(ui, "game." + id, row.inset(-8, 1)).clicked) open_game(game.id, session, navigator);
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

void draw_imports(Ui& ui, Rect row, Navigator& navigator) {
    if (button(ui, row.column(0, 3, 10), "library.paste")) paste(navigator, clipboard_text());
    if (button(ui, row.column(1, 3, 10), "library.open"))
        ask_for_file(navigator, {say("library.open-title"), "", [&navigator](const Path& file) -> Result<void> {
                                     import_files(navigator, {file});
                                     return {};
                                 }});
    if (button(ui, row.column(2, 3, 10), "library.enter")) open_explorer(navigator, Cursor());
}

class LibraryScreen final : public Screen {
public:
    void follow(const News& news, Session& session, Navigator& navigator) override {
        if (news.imported_game && &navigator.pages().in_view() == this)
            open_game(*news.imported_game, session, navigator);
    }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        Rect rect = panel(ui, page_area(ui, area, 860));
        Rect head = rect.cut_top(40, 12);
        if (text_field(ui, head.cut_right(280, 12), "library.search", search_).changed) games_revision_ = -1;
        ui.label(head, say("library.title"), ui.title_font(), ui.palette.text);
        draw_imports(ui, rect.cut_top(40, 12), navigator);
        if (!session.library().importing() &&
            std::exchange(games_revision_, session.profile().games.revision()) != session.profile().games.revision())
            games_ = session.profile().games.list(search_, wanted_);

        Column notes(rect);
        if (const auto& feedback = session.library().feedback()) feedback_card(ui, notes, *feedback);
        if (session.library().can_restore() &&
            button(ui, notes.take(36, 10).cut_left(200), "library.restore", Look::outlined, Icon::undo))
            session.library().restore();
        rect.cut_top(notes.y - rect.y);
        ui.scrolling("games", rect, [&](Column& column) {
            if (games_.empty())
                ui.text(column, say(search_.empty() ? "library.how" : "library.no-match"), type::body,
                        ui.palette.secondary);
            for (const GameEntry& game : games_)
                if (const Rect row = column.take(56); ui.in_view(row)) draw_row(ui, row, game, session, navigator);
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

std::unique_ptr<Screen> make_review_page(Session&) { return std::make_unique<LibraryScreen>(); }

void paste(Navigator& navigator, std::string text) {
    if (const auto position = parse_position(text)) return open_explorer(navigator, Cursor(Game(*position), 0));
    navigator.request([text = std::move(text)](Pages& pages) {
        pages.session().library().import_text(text);
        show_library(pages);
    });
}

void import_files(Navigator& navigator, std::vector<Path> files) {
    navigator.request([files = std::move(files)](Pages& pages) {
        pages.session().library().import_files(files);
        show_library(pages);
    });
}

}  // namespace millwright::gui
