#include "gui/screens/library/game_table.hpp"
#include "gui/screens/library/identity_cards.hpp"
#include "gui/screens/library/import_preview.hpp"
#include "gui/screens/library/survey_watch.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/choices.hpp"
#include "gui/widgets/text_field.hpp"
#include "notation/notation.hpp"

namespace millwright::gui {
namespace {

constexpr int games_per_page = 100;

class LibraryScreen final : public Screen {
public:
    using Screen::Screen;

    bool is_busy() const override { return listing_.pending() || question_.is_busy() || session.library().exporting(); }
    // Who has brought records wants all that there is for them.
    bool suits_a_child() const override {
        return !shows_all_ && !has_imports() && !session.library().feedback() && !session.library().importing();
    }
    void escape() override {
        if (session.library().preview()) session.library().decline();
    }

    void update(const News& news) override {
        if (news.imported_game && is_in_view()) open_game(*news.imported_game);
        const bool asks = session.library().preview().has_value();
        if (!std::exchange(was_asking_, asks) && asks && !is_in_view()) session.tell(say("import.waits"));
        if (auto listed = listing_.take()) found_ = *std::move(listed);
        question_.update();
    }

    void refresh(bool) override {
        question_.refresh();
        if (session.library().importing()) return;
        const Asked now{query_, wanted_, profile().games.revision()};
        if (!surveys_.is_due(session) && asked_ == now) return;
        if (asked_ && asked_->query.unordered() != query_.unordered()) selected_.clear();
        asked_ = now;
        listing_.start(session.services(), [now](Store& store) {
            GameStore games(store);
            return Found{games.list(now.query, now.most), games.ids(now.query), now.query};
        });
    }

    PageLayout view(const Presentation& presentation) override {
        if (session.library().preview()) return PanelPage{1120, {import_preview(session.library())}};
        if (presentation.is_simple) return simple_list();
        const Item filter = button(
            "library.filter", [this] { shows_filters_ = !shows_filters_; },
            is_filtered(query_) ? Look::filled : Look::outlined, Icon::funnel);
        const Item titles = found_.ids.empty() ? Item()
                                               : game_table_heading(query_, selected_.size() == found_.ids.size(),
                                                                    [this] { select_all(); });
        return PanelPage{
            1120,
            {{.head = {row({text(say("library.title"), style::title).filling(4),
                            row({text_field(field_for("library.search", query_.search)), filter}).filling()}),
                       shows_filters_ ? filters_.show(query_, session.services().now()) : news(), titles},
              .body = games(),
              .actions = {found_.ids.empty() && !is_filtered(query_) ? Item() : foot()}}}};
    }

private:
    struct Asked {
        GameQuery query;
        int most, revision;

        bool operator==(const Asked&) const = default;
    };
    struct Found {
        std::vector<GameEntry> games;   // the first so many
        std::vector<std::int64_t> ids;  // of all
        GameQuery query;
    };

    bool has_imports() const {
        return found_.games.size() < found_.ids.size() || std::ranges::any_of(found_.games, &GameEntry::imported);
    }

    PanelPage simple_list() {
        const auto game_at = [this](int number) {
            return simple_game_row(found_.games[number], [this, id = found_.games[number].id] { open_game(id); });
        };
        return {720,
                {{.head = {text(say("library.title"), style::title)},
                  .body = {text(found_.games.empty() && !is_busy() ? say("library.empty") : "", style::body.muted()),
                           long_list(static_cast<int>(found_.games.size()), game_at)},
                  .tools = {row({link("library.show-all", [this] { shows_all_ = true; })})}}}};
    }

    // Resumes an unfinished game of the learner's, mends one with a slip, and reviews any other.
    void open_game(std::int64_t id) {
        auto game = profile().games.find(id);
        if (!game) return;
        if (game->is_under_way())
            play_game(navigator, *std::move(game));
        else if (game->has_a_slip() || (game->imported && game->tree.size() == 1))
            open_sheet(navigator, std::move(game));
        else
            look_back_on(navigator, *std::move(game));
    }

    void ask_for_records() {
        ask_for_file(navigator, {say("library.open-title"), "", [this](const Path& file) -> Result<void> {
                                     import_files(navigator, {file});
                                     return {};
                                 }});
    }

    Item news() {
        Library& library = session.library();
        const Item close = library.importing()
                               ? Item()
                               : button({"feedback-close", "", Icon::cross, Look::bare, true, say("notice.dismiss")},
                                        [&library] { library.dismiss_feedback(); });
        return stack({grid({button("library.paste", [this] { paste(navigator, clipboard_text()); }),
                            button("library.open", [this] { ask_for_records(); }),
                            button("library.enter", [this] { open_sheet(navigator); }),
                            !has_imports()
                                ? Item()
                                : button(
                                      "me.title", [this] { ask_who_is_me(navigator); }, Look::outlined, Icon::person)},
                           124, 4),
                      library.feedback() ? feedback_card(*library.feedback(), close) : Item(),
                      library.can_restore()
                          ? row({button(
                                "library.restore", [&library] { library.restore(); }, Look::outlined, Icon::undo)})
                          : Item(),
                      question_.show()},
                     Gap::loose);
    }

    void select_all() {
        const bool had_all = selected_.size() == found_.ids.size();
        selected_.clear();
        if (!had_all) selected_.insert_range(found_.ids);
    }

    Item game_row(const GameEntry& game) {
        const auto select = [this, id = game.id] {
            if (selected_.erase(id) == 0) selected_.insert(id);
        };
        const auto remove = [this, id = game.id] {
            selected_.erase(id);
            with_the_pin(navigator, [this, id] { delete_game(navigator, id); });
        };
        return game_table_row(game, selected_.contains(game.id),
                              {[this, id = game.id] { open_game(id); }, select, remove});
    }

    Items games() {
        const Key why_none = query_.search.empty() && !is_filtered(query_) ? "library.how"_key : "library.no-match"_key;
        return {text(found_.games.empty() && !is_busy() ? say(why_none) : "", style::body.muted()),
                long_list(static_cast<int>(found_.games.size()),
                          [this](int number) { return game_row(found_.games[number]); }),
                found_.games.size() < found_.ids.size() ? button("library.more", [this] { wanted_ += games_per_page; })
                                                        : Item()};
    }

    void ask_to_export() {
        std::vector<std::int64_t> ids = found_.ids;
        if (!selected_.empty()) std::erase_if(ids, [&](std::int64_t id) { return !selected_.contains(id); });
        for_sanmill_ = false;
        ask_for_file(
            navigator,
            {say("library.export-title"), say("library.file-name") + ".pgn",
             [this, ids](const Path& file) -> Result<void> {
                 session.library().export_games(ids, file, for_sanmill_ ? RecordForm::sanmill : RecordForm::pgn);
                 shows_filters_ = false;  // they would hide how it went
                 return {};
             },
             [this] { return toggle("library.for-sanmill", for_sanmill_, [this] { for_sanmill_ = !for_sanmill_; }); }});
    }

    Item foot() {
        const std::size_t exported = selected_.empty() ? found_.ids.size() : selected_.size();
        const auto clear = [this] {
            query_ = {.search = query_.search, .order = query_.order, .descending = query_.descending};
        };
        return row(
            {text(joined(std::array{say("library.count", {{"count", found_.ids.size()}}), survey_progress(session)},
                         " · "),
                  style::note)
                 .filling(),
             is_filtered(query_) ? button("filter.clear", clear, Look::bare) : Item(),
             button({"library.export", say("library.export", {{"count", exported}}), Icon::none, Look::outlined,
                     exported > 0 && found_.query == query_ && !session.library().exporting()},
                    [this] { ask_to_export(); })});
    }

    GameQuery query_;
    int wanted_ = games_per_page;
    std::optional<Asked> asked_;
    ProfileQuery<Found> listing_;
    Found found_;
    std::set<std::int64_t> selected_;
    bool shows_filters_ = false, was_asking_ = false, for_sanmill_ = false, shows_all_ = false;
    GameFilters filters_;
    IdentityQuestion question_{navigator};
    SurveyWatch surveys_;
};

}  // namespace

std::unique_ptr<Screen> make_review_page(Navigator& navigator) { return std::make_unique<LibraryScreen>(navigator); }

void paste(Navigator& navigator, std::string text) {
    constexpr std::size_t longest_position = 1000;
    if (text.size() <= longest_position)
        if (const auto position = parse_position(text, navigator.session().profile().settings.get().rules))
            return open_explorer(navigator, Cursor(Game(*position), 0));
    navigator.request([text = std::move(text)](Pages& pages) mutable {
        pages.session().library().import_text(std::move(text));
        pages.show_front(Page::review);
    });
}

void import_files(Navigator& navigator, std::vector<Path> files) {
    const auto for_the_class = std::ranges::stable_partition(files, [](const Path& file) {
        std::error_code ignored;
        return !class_file_kind(file) && file.extension() != ".millwright" &&
               !std::filesystem::is_directory(file, ignored);
    });
    navigator.session().class_link().collect({for_the_class.begin(), for_the_class.end()});
    files.erase(for_the_class.begin(), files.end());
    if (files.empty()) return;
    navigator.request([files = std::move(files)](Pages& pages) {
        pages.session().library().import_files(files);
        pages.show_front(Page::review);
    });
}

}  // namespace millwright::gui
