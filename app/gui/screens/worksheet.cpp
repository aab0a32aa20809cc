#include "print/worksheet.hpp"
#include "gui/screens/parts/common.hpp"

namespace millwright::gui {
namespace {

enum class Source { theme, lesson, errors };
constexpr std::array worksheet_counts{6, 12, 18};
constexpr std::array worksheet_ratings{450, Worksheet::usual_rating, 1200, 1600};

class WorksheetScreen final : public Screen {
public:
    explicit WorksheetScreen(Timestamp now) : seed_(now) {}

    bool is_over() const override { return true; }
    void follow(const News& news, Session&, Navigator&) override {
        if (news.content) sheet_.reset();
    }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        if (!sheet_) sheet_ = made(session);
        const Result<Worksheet> sheet = *sheet_;
        Rect rect = panel(ui, page_area(ui, area, 1060));
        const Page page = navigator.pages().page();
        if (screen_heading(ui, rect.cut_top(32, 12), say("worksheet.title"), title_of(page))) navigator.open(page);
        Rect left = rect.cut_left(0.44F * rect.w, ui.padding());
        choose(ui, "source", left.cut_top(38, 8),
               {say("worksheet.theme"), say("worksheet.lesson"), say("worksheet.errors")}, source_);
        ImGui::PushID(source_);
        ui.scrolling("subjects", left, [&](Column& column) { draw_subjects(ui, column, session); });
        ImGui::PopID();

        draw_amounts(ui, rect);
        const Rect buttons = rect.cut_bottom(ui.button_height(), 8);
        const std::string message = sheet ? message_ : sheet.error().message;
        Column words(rect.cut_bottom(ui.height_of(message, type::secondary, rect.w), 4));
        ui.text(words, message, type::secondary, sheet ? ui.palette.accent : ui.palette.wrong);
        if (sheet) draw_preview(ui, rect, *sheet);
        if (button(ui, buttons.column(0, 2, 8),
                   {"worksheet.others", say("worksheet.others"), Icon::retry, Look::outlined, is(Source::theme)})) {
            ++seed_;
            sheet_.reset();
        }
        if (button(ui, buttons.column(1, 2, 8),
                   {"worksheet.save", say("worksheet.save"), Icon::printer, Look::filled, sheet.has_value()}))
            ask_for_file(navigator,
                         {say("worksheet.save"), file_name(session), [this, html = to_html(*sheet)](const Path& file) {
                              return write_as(file, "HTML", html).transform([&] {
                                  message_ = say("print.saved", {{"file", file.string()}});
                              });
                          }});
    }

private:
    bool is(Source source) const { return source_ == static_cast<int>(source); }

    // Ids that a teacher wrote may hold anything.
    std::string file_name(const Session& session) const {
        if (is(Source::errors)) return say("worksheet.file-name") + "-" + shown_name(session.learner()) + ".html";
        std::string subject = is(Source::lesson) ? lesson_ : theme_ ? std::string(theme_->id()) : "mixed";
        std::erase_if(subject, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '-'; });
        return say("worksheet.file-name") + "-" + subject + ".html";
    }

    Result<Worksheet> made(Session& session) {
        message_.clear();
        const Content& content = session.content();
        const int count = worksheet_counts[count_];
        if (is(Source::theme))
            return worksheet_on(theme_, content.puzzles, worksheet_ratings[rating_], count, Random(seed_));
        if (is(Source::errors))
            return worksheet_of_errors(session.profile().puzzles.own(), count, *session.services().tables)
                .transform([&](Worksheet sheet) {
                    if (session.learner() != first_learner) sheet.learner = session.learner();
                    return sheet;
                });
        const auto lesson = std::ranges::find(content.lessons, lesson_, &Lesson::id);
        return lesson == content.lessons.end() ? fail("worksheet.which-lesson") : worksheet_on(*lesson);
    }

    void choose(Ui& ui, const std::string& name, Rect rect, const std::vector<std::string>& labels, int& chosen) {
        const auto pressed = segmented(ui, name, rect, labels, chosen);
        if (!pressed) return;
        chosen = *pressed;
        sheet_.reset();
    }

    // Returns whether it was pressed.
    bool draw_subject(Ui& ui, Column& column, const std::string& id, const std::string& title, bool is_chosen) {
        const Rect row = column.take(30);
        const bool pressed = list_row(ui, "subject." + id, row, is_chosen).clicked;
        ui.label(row.inset(10, 0), title, type::body, ui.palette.text);
        if (pressed) sheet_.reset();
        return pressed;
    }

    void draw_subjects(Ui& ui, Column& column, Session& session) {
        if (is(Source::errors))
            return ui.text(column, say("worksheet.whose", {{"name", shown_name(session.learner())}}), type::body,
                           ui.palette.secondary);
        if (is(Source::theme)) {
            if (draw_subject(ui, column, "any", say("print.mixed"), !theme_)) theme_.reset();
            ThemeTags themes(std::from_range, theme_names.values());
            session.content().sort_as_taught(themes);
            for (const ThemeTag& theme : themes)
                if (draw_subject(ui, column, std::string(theme.id()), theme.name(), theme == theme_)) theme_ = theme;
            return;
        }
        for (const Chapter& chapter : session.content().chapters()) {
            ui.label(column.take(28), chapter.title, type::caption.medium(), ui.palette.accent);
            for (const Lesson* lesson : chapter.lessons)
                if (draw_subject(ui, column, lesson->id, lesson->title, lesson->id == lesson_)) lesson_ = lesson->id;
        }
    }

    // Takes its room from the top of the rectangle.
    void draw_amounts(Ui& ui, Rect& rect) {
        std::vector<std::string> counts;
        for (const int count : worksheet_counts) counts.push_back(say("errand.puzzles", {{"count", count}}));
        if (!is(Source::lesson)) choose(ui, "count", rect.cut_top(38, 8), counts, count_);
        if (is(Source::theme))
            choose(ui, "hardness", rect.cut_top(38, 8),
                   {say("worksheet.first-steps"), say("difficulty.easy"), say("difficulty.medium"),
                    say("difficulty.hard")},
                   rating_);
    }

    static void draw_preview(Ui& ui, Rect rect, const Worksheet& sheet) {
        constexpr int across = 3, most = 6;
        ui.label(rect.cut_top(24, 2), say("worksheet.holds", {{"count", sheet.problems.size()}}), type::secondary,
                 ui.palette.secondary);
        const float pitch = std::min(rect.w / across, rect.h / 2);
        Rect row;
        for (int i = 0; i < std::min(most, static_cast<int>(sheet.problems.size())); ++i) {
            if (i % across == 0) row = rect.cut_top(pitch);
            const BoardPainter painter(ui, row.cut_left(pitch).inset(4));
            painter.wood();
            painter.men(sheet.problems[i].position);
        }
    }

    int source_ = 0, count_ = 0, rating_ = 1;
    std::optional<ThemeTag> theme_;
    std::string lesson_, message_;
    std::uint64_t seed_;
    std::optional<Result<Worksheet>> sheet_;
};

}  // namespace

void open_worksheet(Navigator& navigator) {
    navigator.request([](Pages& pages) {
        pages.open_on(pages.page(), std::make_unique<WorksheetScreen>(pages.session().services().now()));
    });
}

}  // namespace millwright::gui
