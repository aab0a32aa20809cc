#include "path/course.hpp"
#include "gui/screens/parts/common.hpp"

namespace millwright::gui {
namespace {

constexpr float lesson_row_height = 38;

void draw_chapter(Ui& ui, Rect rect, int number, const Course& course, Session& session, Navigator& navigator) {
    const ChapterStanding& standing = course.chapters()[number - 1];
    const Chapter& chapter = standing.chapter;
    const Palette& palette = ui.palette;
    Rect inner = panel(ui, rect);
    const auto theme = session.content().puzzle_theme(chapter.lessons);
    if (theme && button(ui, {inner.right() - 96, inner.y - 6, 104, 30},
                        {"puzzles." + std::to_string(number), say("page.puzzles"), Icon::puzzle, Look::bare}))
        open_puzzles(navigator, Mode::theme, theme);
    ui.label(inner.cut_top(18).cut_left(inner.w - 100),
             say(standing.is_passed    ? "learn.passed"
                 : standing.is_skipped ? "learn.skipped"
                                       : "learn.chapter",
                 {{"number", number}}),
             type::caption.medium(), standing.is_skipped ? palette.secondary : palette.accent);
    ui.label(inner.cut_top(28, 6), chapter.title, type::lesson.bold(), palette.text);
    const Lesson* suggested = course.next();
    for (const Lesson* lesson : chapter.lessons) {
        Rect row = inner.cut_top(lesson_row_height);
        const LessonProgress progress = session.profile().lessons.progress(lesson->id);
        if (list_row(ui, "lesson." + lesson->id, row.inset(-10, 1), lesson == suggested).clicked)
            open_lesson(navigator, *lesson);
        if (lesson == suggested)
            row.w -= chip(ui, {row.right(), row.centre().y}, say(progress.step > 0 ? "learn.resume" : "learn.next"),
                          palette.on_accent, palette.accent, Align::right);
        else
            stars(ui, row.cut_right(52).centre(), progress.stars, 15);
        ui.label(row, lesson->title, lesson->kind == LessonKind::test ? type::body.bold() : type::body, palette.text);
    }
}

class CourseScreen final : public Screen {
public:
    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        area = page_area(ui, area, 1160);
        ui.label(area.cut_top(40), say("home.course"), ui.title_font(), ui.palette.text);
        ui.label(area.cut_top(22, 12), say(session.content().lessons.empty() ? "learn.none" : "learn.intro"),
                 type::body, ui.palette.secondary);
        ui.scrolling("course", area, [&](Column& page) {
            const int count = ui.compact ? 2 : 3;
            page.y += 4;
            const Course course(session.content(), session.profile());
            const Lesson* suggested = course.next();
            const auto& chapters = course.chapters();
            for (std::size_t first = 0; first < chapters.size(); first += count) {
                const auto row =
                    std::span(chapters).subspan(first, std::min<std::size_t>(count, chapters.size() - first));
                std::size_t longest = 0;
                for (const ChapterStanding& each : row) longest = std::max(longest, each.chapter.lessons.size());
                const Rect band = page.take(lesson_row_height * longest + (ui.compact ? 80 : 96), ui.gap());
                for (const ChapterStanding& each : row)
                    if (std::ranges::contains(each.chapter.lessons, suggested))
                        spotlight_.follow(ui, band, each.chapter.title);
                for (int i = 0; i < std::ssize(row); ++i)
                    draw_chapter(ui, band.column(i, count, ui.gap()), static_cast<int>(first) + i + 1, course, session,
                                 navigator);
            }
        });
    }

private:
    Spotlight spotlight_;
};

}  // namespace

std::unique_ptr<Screen> make_learn_page(Session&) { return std::make_unique<CourseScreen>(); }

}  // namespace millwright::gui
