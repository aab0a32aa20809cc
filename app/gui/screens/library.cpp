#include "gui/screens/parts/game_table.hpp"
#include "gui/screens/parts/identity_cards.hpp"
#include "gui/screens/parts/import_preview.hpp"
#include "gui/screens/parts/survey_watch.hpp"
#include "gui/widgets/text_field.hpp"
#include "notation/notation.hpp"

namespace millwright::gui {
namespace {

constexpr int games_per_page = 100;

// Resumes an unfinished game of the learner's, mends one with a slip, and reviews any other.
void open_game(std::int64_t id, Session& session, Navigator& navigator) {
    auto game = session.profile().games.find(id);
    if (!game) return;
    if (game->is_under_way())
        play_game(navigator, *std::move(game));
    else if (game->has_a_slip() || (game->imported && game->tree.size() == 1))
        open_sheet(navigator, std::move(game));
    else
        open_review(navigator, *std::move(game));
}

void show_library(Pages& pages) {
    pages.open_on(Page::review, nullptr);
    pages.turn_to(Page::review);
}

void draw_imports(Ui& ui, Rect row, Navigator& navigator) {
    if (button(ui, row.column(0, 4, 10), "library.paste")) paste(navigator, clipboard_text());
    if (button(ui, row.column(1, 4, 10), "library.open"))
        ask_for_file(navigator, {say("library.open-title"), "", [&navigator](const Path& file) -> Result<void> {
                                     import_files(navigator, {file});
                                     return {};
                                 }});
    if (button(ui, row.column(2, 4, 10), "library.enter")) open_sheet(navigator);
    if (button(ui, row.column(3, 4, 10), "me.title", Look::outlined, Icon::person)) ask_who_is_me(navigator);
}

class LibraryScreen final : public Screen {
public:
    void follow(const News& news, Session& session, Navigator& navigator) override {
        if (news.imported_game && &navigator.pages().in_view() == this)
            open_game(*news.imported_game, session, navigator);
        const bool asks = session.library().preview().has_value();
        if (!std::exchange(was_asking_, asks) && asks && &navigator.pages().in_view() != this)
            session.tell(say("import.waits"));
    }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        Rect rect = panel(ui, page_area(ui, area, 1120));
        if (session.library().preview()) return draw_import_preview(ui, rect, session.library());
        Rect head = rect.cut_top(40, 10);
        if (button(ui, head.cut_right(110, 10), "library.filter", is_filtered(query_) ? Look::filled : Look::outlined,
                   Icon::funnel))
            shows_filters_ = !shows_filters_;
        text_field(ui, head.cut_right(260, 12), "library.search", query_.search);
        ui.label(head, say("library.title"), ui.title_font(), ui.palette.text);

        Column notes(rect);
        if (shows_filters_)
            filters_.draw(ui, notes, query_, session.services().now());
        else
            draw_news(ui, notes, session, navigator);
        rect.cut_top(notes.y - rect.y);
        reload(session);
        if (count_ > 0 || is_filtered(query_)) draw_foot(ui, rect.cut_bottom(36, 6), session, navigator);
        if (count_ > 0 && game_table_heading(ui, rect.cut_top(30), query_, std::ssize(selected_) == count_))
            select_all(session.profile().games);
        ui.scrolling("games", rect, [&](Column& column) { draw_games(ui, column, session, navigator); });
    }

private:
    void draw_news(Ui& ui, Column& column, Session& session, Navigator& navigator) {
        Library& library = session.library();
        draw_imports(ui, column.take(38, 10), navigator);
        if (const auto& feedback = library.feedback()) {
            Rect box = feedback_card(ui, column, *feedback).inset(10, ui.compact ? 7 : 13).cut_top(32);
            if (!library.importing() &&
                button(ui, box.cut_right(32, 6), {"feedback-close", "", Icon::cross, Look::bare}))
                library.dismiss_feedback();
        }
        if (library.can_restore() &&
            button(ui, column.take(36, 10).cut_left(200), "library.restore", Look::outlined, Icon::undo))
            library.restore();
        question_.draw(ui, column, session, navigator);
    }

    void reload(Session& session) {
        if (session.library().importing()) return;
        Profile& profile = session.profile();
        const bool is_changed =
            std::exchange(games_revision_, profile.games.revision()) != profile.games.revision() || listed_ != query_;
        if (!surveys_.is_due(session) && !is_changed) return;
        if (listed_ && listed_->unordered() != query_.unordered()) selected_.clear();
        listed_ = query_;
        games_ = profile.games.list(query_, wanted_);
        count_ = std::ssize(games_) < wanted_ ? static_cast<int>(games_.size()) : profile.games.count(query_);
    }

    void select_all(GameStore& games) {
        const bool had_all = std::ssize(selected_) == count_;
        selected_.clear();
        if (!had_all) selected_.insert_range(games.ids(query_));
    }

    void draw_games(Ui& ui, Column& column, Session& session, Navigator& navigator) {
        if (games_.empty())
            ui.text(column, say(query_.search.empty() && !is_filtered(query_) ? "library.how" : "library.no-match"),
                    type::body, ui.palette.secondary);
        for (const GameEntry& game : games_) {
            const Rect row = column.take(game_row_height);
            const RowPress press =
                ui.in_view(row) ? game_table_row(ui, row, game, selected_.contains(game.id)) : RowPress::none;
            if (press == RowPress::open) open_game(game.id, session, navigator);
            if (press == RowPress::select && !selected_.erase(game.id)) selected_.insert(game.id);
            if (press != RowPress::remove) continue;
            selected_.erase(game.id);
            delete_game(navigator, game.id);
        }
        if (std::ssize(games_) < count_ && button(ui, column.take(40), "library.more")) {
            wanted_ += games_per_page;
            games_revision_ = -1;
        }
    }

    void draw_foot(Ui& ui, Rect row, Session& session, Navigator& navigator) {
        const int exported = selected_.empty() ? count_ : static_cast<int>(selected_.size());
        if (button(ui, row.cut_right(190, 10),
                   {"library.export", say("library.export", {{"count", exported}}), Icon::none, Look::outlined,
                    exported > 0})) {
            std::vector<std::int64_t> ids = session.profile().games.ids(query_);
            if (!selected_.empty()) std::erase_if(ids, [&](std::int64_t id) { return !selected_.contains(id); });
            const auto for_sanmill = std::make_shared<bool>();
            const auto save = [&session, ids, for_sanmill](const Path& file) {
                return session.library().export_games(ids, file, *for_sanmill ? RecordForm::sanmill : RecordForm::pgn);
            };
            const auto choose = [for_sanmill](Ui& picker, Rect rect) {
                toggle(picker, rect, "library.for-sanmill", *for_sanmill);
            };
            ask_for_file(navigator, {say("library.export-title"), "games.pgn", save, choose});
        }
        if (is_filtered(query_) && button(ui, row.cut_right(130, 10), "filter.clear", Look::bare))
            query_ = {.search = query_.search, .order = query_.order, .descending = query_.descending};
        ui.label(row, joined(std::array{say("library.count", {{"count", count_}}), survey_progress(session)}, " · "),
                 type::secondary, ui.palette.secondary);
    }

    GameQuery query_;
    std::optional<GameQuery> listed_;
    std::vector<GameEntry> games_;
    std::set<std::int64_t> selected_;
    int count_ = 0, wanted_ = games_per_page, games_revision_ = -1;
    bool shows_filters_ = false, was_asking_ = false;
    GameFilters filters_;
    IdentityQuestion question_;
    SurveyWatch surveys_;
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
