#include "gui/screens/parts/common.hpp"
#include "gui/widgets/text_field.hpp"
#include "path/course.hpp"
#include "path/roster.hpp"

namespace millwright::gui {
namespace {

constexpr std::array figure_columns{"chapter", "lessons", "stars", "puzzles", "playing", "games"};

struct RosterCells {
    Rect remove, rename, use, date, figures, name;

    explicit RosterCells(Rect row)
        : remove(row.cut_right(32, 2)),
          rename(row.cut_right(32, 4)),
          use(row.cut_right(84, 10)),
          date(row.cut_right(std::max(84.F, 0.12F * row.w))),
          figures(row.cut_right(0.68F * row.w, 8)),
          name(row) {}

    Rect figure(int number) const { return figures.column(number, std::ssize(figure_columns), 0); }
};

void draw_roster_heading(Ui& ui, Rect row) {
    const auto heading = [&](Rect cell, const std::string& words, Align align) {
        const float height = type::caption.line * static_cast<float>(ui.wrapped(words, type::caption, cell.w).size());
        ui.paragraph(cell.cut_bottom(height), words, type::caption, ui.palette.secondary, align);
    };
    const RosterCells cells(row);
    heading(cells.name, say("roster.name"), Align::left);
    for (int i = 0; const char* key : figure_columns)
        heading(cells.figure(i++).cut_right(54), say_of("roster-column", key), Align::right);
    heading(cells.date, say("roster.last-active"), Align::right);
}

void draw_figures(Ui& ui, const RosterCells& cells, const LearnerSummary& learner) {
    if (!learner.problem.empty()) {
        ui.label(cells.figures, say("roster.unreadable"), type::secondary, ui.palette.wrong, Align::right);
        return;
    }
    const auto figures =
        std::to_array<std::optional<int>>({learner.chapter, learner.lessons, learner.stars, learner.puzzle_rating,
                                           learner.playing_rating, learner.games});
    for (int i = 0; const auto& figure : figures)
        ui.label(cells.figure(i++), figure ? std::to_string(*figure) : "–", type::body, ui.palette.text, Align::right);
    ui.label(cells.date, learner.last_active.value_or("–"), type::caption, ui.palette.text, Align::right);
}

class LearnersScreen final : public Screen {
public:
    bool is_busy() const override { return reading_.pending(); }

    void follow(const News&, Session&, Navigator&) override {
        if (auto roster = reading_.take()) roster_ = *std::move(roster);
    }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        if (arrival_.is_now()) read_again(session);
        Rect rect = panel(ui, page_area(ui, area, 1060));
        draw_heading(ui, rect.cut_top(38, 10), session, navigator);
        const Rect foot = rect.cut_bottom(38, 8);
        const std::string words = message_.empty() ? say("roster.how-to-teach") : message_;
        const float message_height = ui.height_of(words, type::secondary, rect.w);
        Column message(rect.cut_bottom(message_height, 4));
        ui.text(message, words, type::secondary,
                message_.empty() ? ui.palette.secondary
                : is_trouble_    ? ui.palette.wrong
                                 : ui.palette.accent);
        draw_roster_heading(ui, rect.cut_top(34, 4));
        ui.scrolling("roster", rect, [&](Column& column) {
            for (const LearnerSummary& learner : roster_) draw_row(ui, column.take(42), learner, session, navigator);
            draw_removed(ui, column, session);
        });
        draw_additions(ui, foot, session, navigator);
    }

private:
    void read_again(Session& session) {
        removed_ = removed_learners(session.data_folder());
        reading_.start(session.services().executor,
                       [folder = session.data_folder(), content = session.shelf().content(),
                        today = day_of(session.services().now())](const std::stop_token& stop) {
                           return roster_of(folder, *content, today, stop);
                       });
    }

    void report(const Result<std::string>& name, const char* key, Session& session) {
        message_ = name ? say(key, {{"name", shown_name(*name)}}) : name.error().message;
        is_trouble_ = !name;
        read_again(session);
    }

    void announce(std::string message) {
        message_ = std::move(message);
        is_trouble_ = false;
    }

    // For the current learner every screen is made anew, this one too.
    static void change(const std::string& learner, const char* key,
                       const std::function<Result<std::string>(Session&)>& how, Navigator& navigator) {
        navigator.request([&navigator, learner, key, how](Pages& pages) {
            Result<std::string> name;
            const bool is_current = learner == pages.session().learner();
            if (is_current) {
                pages.change_learner([&](Session& session) { name = how(session); });
                resume_game(navigator, false);
            } else {
                name = how(pages.session());
            }
            auto& screen = dynamic_cast<LearnersScreen&>(pages.front(Page::learners));
            screen.report(name, key, pages.session());
            if (is_current && name && name != pages.session().learner())
                screen.message_ += " " + say("learners.now", {{"name", shown_name(pages.session().learner())}});
        });
    }

    void ask_to_export(Session& session, Navigator& navigator) {
        std::vector<LearnerSummary> named = roster_;
        for (LearnerSummary& learner : named) learner.name = shown_name(learner.name);
        // With a byte-order mark, without which a spreadsheet garbles accents.
        const auto save = [this, csv = "\xEF\xBB\xBF" + roster_csv(named)](const Path& file) {
            return write_file(file, csv).transform([&] { announce(say("files.saved", {{"file", file.string()}})); });
        };
        ask_for_file(navigator,
                     {say("roster.export"), "learners-" + day_text(day_of(session.services().now())) + ".csv", save});
    }

    void draw_heading(Ui& ui, Rect row, Session& session, Navigator& navigator) {
        if (button(ui, row.cut_right(140, 8), "worksheet.open", Look::outlined, Icon::printer))
            open_worksheet(navigator);
        if (button(ui, row.cut_right(140, 8),
                   {"roster.export", say("roster.export"), Icon::none, Look::outlined, !is_busy()}))
            ask_to_export(session, navigator);
        ui.label(row, say("roster.title"), ui.title_font(), ui.palette.text);
    }

    void draw_renaming(Ui& ui, Rect row, const std::string& learner, Navigator& navigator) {
        if (button(ui, row.cut_right(100, 8), "files.cancel")) renaming_.clear();
        const bool pressed = button(ui, row.cut_right(120, 8), "learners.rename", Look::filled);
        const TextField field{.name = "learners.new-name",
                              .placeholder = say("learners.new-name", {{"name", shown_name(learner)}}),
                              .takes_focus = std::exchange(starts_renaming_, false)};
        if (!text_field(ui, row, field, name_).submitted && !pressed) return;
        change(
            learner, "learners.renamed",
            [learner, name = name_](Session& session) { return session.rename(learner, name); }, navigator);
        renaming_.clear();
    }

    // Cancel lies where the bin was, so that a double click removes nobody.
    void draw_removing(Ui& ui, Rect row, const std::string& learner, Navigator& navigator) {
        const bool cancels = button(ui, row.cut_right(100, 8), "files.cancel");
        const bool confirms = button(ui, row.cut_right(120, 8), "learners.remove", Look::filled);
        ui.label(row, say("roster.sure", {{"name", shown_name(learner)}}), type::body, ui.palette.text);
        if (confirms)
            change(
                learner, "learners.removed", [learner](Session& session) { return session.remove(learner); },
                navigator);
        if (cancels || confirms) removing_.clear();
    }

    void draw_row(Ui& ui, Rect row, const LearnerSummary& learner, Session& session, Navigator& navigator) {
        const std::string& name = learner.name;
        const bool is_current = name == session.learner();
        ui.fill({row.x, row.y, row.w, 1}, ui.palette.hairline);
        row = row.inset(0, 4).moved(0, 0.5F);
        if (name == renaming_) return draw_renaming(ui, row, name, navigator);
        if (name == removing_) return draw_removing(ui, row, name, navigator);
        const RosterCells cells(row);
        ui.label(cells.name, shown_name(name), is_current ? type::body.bold() : type::body, ui.palette.text);
        draw_figures(ui, cells, learner);
        if (is_current)
            ui.label(cells.use, say("roster.current"), type::secondary.medium(), ui.palette.accent, Align::centre);
        else if (button(ui, cells.use, Button{"learner." + name, say("roster.switch")}))
            switch_learner(navigator, name);
        if (button(ui, cells.rename, {"rename." + name, "", Icon::pencil, Look::bare, true, say("learners.rename")})) {
            renaming_ = name;
            removing_.clear();
            name_.clear();
            starts_renaming_ = true;
        }
        if (button(ui, cells.remove, {"remove." + name, "", Icon::bin, Look::bare, true, say("learners.remove")})) {
            removing_ = name;
            renaming_.clear();
        }
    }

    void draw_removed(Ui& ui, Column& column, Session& session) {
        if (removed_.empty()) return;
        column.y += 16;
        ui.text(column, say("roster.removed"), type::caption, ui.palette.secondary, 4);
        std::string wanted;
        for (const std::string& name : removed_) {
            Rect row = column.take(34, 4);
            if (button(ui, row.cut_right(154, 8), Button{"restore." + name, say("roster.restore"), Icon::undo}))
                wanted = name;
            ui.label(row, shown_name(name), type::body, ui.palette.secondary);
        }
        if (wanted.empty()) return;
        const auto name = restore_learner(session.data_folder(), wanted);
        report(name, name == wanted ? "learners.restored" : "learners.restored-as", session);
    }

    // The first name goes to the nameless first learner, if they have done nothing, so that no empty row is left.
    void add(Session& session, Navigator& navigator) {
        Profile& profile = session.profile();
        const bool is_unused = session.learner() == first_learner && profile.diary.days().empty() &&
                               profile.games.count({}) == 0 && profile.puzzles.own().empty() &&
                               Course(session.content(), profile).is_untouched();
        if (is_unused && !profile.store->is_in_memory())
            return change(
                session.learner(), "learners.first-named",
                [name = new_name_](Session& open) { return open.rename(std::string(first_learner), name); }, navigator);
        const auto name = add_learner(session.data_folder(), new_name_);
        if (name) new_name_.clear();
        report(name, "learners.added", session);
    }

    void draw_additions(Ui& ui, Rect row, Session& session, Navigator& navigator) {
        const Rect importing = row.cut_right(140, 8), exporting = row.cut_right(150, 24),
                   adding = row.cut_right(120, 8);
        const bool submitted =
            text_field(ui, row, {.name = "learners.name", .placeholder = say("learners.name"), .stays_open = true},
                       new_name_)
                .submitted;
        if (button(ui, adding, "learners.add") || submitted) add(session, navigator);
        const auto export_to = [this, &session](const Path& file) {
            return session.profile().store->export_to(file).transform(
                [&] { announce(say("learners.exported", {{"file", file.string()}})); });
        };
        const auto import_from = [this, &session](const Path& file) {
            return import_profile(session.data_folder(), file).transform([&](const ImportedProfile& imported) {
                announce(imported.text());
            });
        };
        if (button(ui, exporting, "learners.export"))
            ask_for_file(navigator, {say("learners.export"), session.learner() + ".millwright", export_to});
        if (button(ui, importing, "learners.import"))
            ask_for_file(navigator, {say("learners.import"), "", import_from});
    }

    Arrival arrival_;
    Task<std::vector<LearnerSummary>> reading_;
    std::vector<LearnerSummary> roster_;
    std::vector<std::string> removed_;
    std::string new_name_, renaming_, removing_, name_, message_;
    bool starts_renaming_ = false, is_trouble_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_learners_page(Session&) { return std::make_unique<LearnersScreen>(); }

}  // namespace millwright::gui
