#include "gui/screens/screen.hpp"

namespace millwright::gui {
namespace {

constexpr float lesson_row_height = 38;

void draw_chapter(Ui& ui, Rect rect, int number, const Chapter& chapter, Desk& desk) {
    const Palette& palette = ui.palette;
    Rect inner = panel(ui, rect);
    const auto theme = desk.content().puzzle_theme(chapter.lessons);
    if (theme && button(ui, {inner.right() - 96, inner.y - 6, 104, 30},
                        {"puzzles." + std::to_string(number), say("page.puzzles"), Icon::puzzle, Look::bare}))
        desk.open_puzzles(Mode::theme, theme);
    ui.label(inner.cut_top(18), say("learn.chapter", {{"number", number}}), type::caption.medium(), palette.accent);
    ui.label(inner.cut_top(28, 6), chapter.title, type::lesson.bold(), palette.text);
    const Lesson* suggested = desk.suggested_lesson();
    for (const Lesson* lesson : chapter.lessons) {
        Rect row = inner.cut_top(lesson_row_height);
        const LessonProgress progress = desk.profile.lessons.progress(lesson->id);
        if (list_row(ui, "lesson." + lesson->id, row.inset(-10, 1), lesson == suggested).clicked)
            desk.open_lesson(*lesson);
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
    void draw(Ui& ui, Rect area, Desk& desk) override {
        area = page_area(ui, area, 1160);
        ui.label(area.cut_top(40), say("home.course"), ui.title_font(), ui.palette.text);
        ui.label(area.cut_top(22, 12), say(desk.content().lessons.empty() ? "learn.none" : "learn.intro"), type::body,
                 ui.palette.secondary);
        ui.scrolling("course", area, [&](Column& page) {
            const int count = ui.compact ? 2 : 3;
            page.y += 4;
            const Lesson* suggested = desk.suggested_lesson();
            const auto chapters = desk.content().chapters();
            for (std::size_t first = 0; first < chapters.size(); first += count) {
                const auto row =
                    std::span(chapters).subspan(first, std::min<std::size_t>(count, chapters.size() - first));
                std::size_t longest = 0;
                for (const Chapter& chapter : row) longest = std::max(longest, chapter.lessons.size());
                const Rect band = page.take(lesson_row_height * longest + (ui.compact ? 80 : 96), ui.gap());
                for (const Chapter& chapter : row)
                    if (std::ranges::contains(chapter.lessons, suggested)) spotlight_.follow(ui, band, chapter.title);
                for (int i = 0; i < std::ssize(row); ++i)
                    draw_chapter(ui, band.column(i, count, ui.gap()), static_cast<int>(first) + i + 1, row[i], desk);
            }
        });
    }

private:
    Spotlight spotlight_;
};

}  // namespace

std::unique_ptr<Screen> make_course_screen() { return std::make_unique<CourseScreen>(); }

}  // namespace millwright::gui
