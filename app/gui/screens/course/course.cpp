#include "path/course.hpp"
#include "gui/layout/scroll.hpp"
#include "gui/navigation/routes.hpp"
#include "gui/widgets/buttons.hpp"
#include "gui/widgets/meters.hpp"

namespace millwright::gui {
namespace {

class CourseScreen final : public Screen {
public:
    using Screen::Screen;

    PageLayout view(const Presentation&) override {
        const Course course(content(), profile());
        Items chapters;
        for (const ChapterStanding& standing : course.chapters()) {
            const Item shown = chapter(standing, static_cast<int>(chapters.size()) + 1, course.next());
            const bool is_current = std::ranges::contains(standing.chapter.lessons, course.next());
            chapters.push_back(is_current && !chapters.empty() ? in_view_for(standing.chapter.title, shown) : shown);
        }
        return PanelPage{1168,
                         {{.head = {stack({text(say("home.course"), style::title),
                                           text(say(content().lessons.empty() ? "learn.none"_key : "learn.intro"_key),
                                                style::body.muted())},
                                          Gap::tight)},
                           .body = {padded(grid(std::move(chapters), 330, 3, Gap::wide), {0, 4})},
                           .kind = Panel::Kind::bare}}};
    }

private:
    Item lesson_row(const Lesson& lesson, bool is_next) {
        const LessonProgress progress = profile().lessons.progress(lesson.id);
        const Item standing = is_next ? chip(say(progress.step > 0 ? "learn.resume"_key : "learn.next"_key),
                                             &Palette::on_accent, &Palette::accent)
                                      : stars(progress.stars, 15);
        return pressable(
            {.name = "lesson." + lesson.id, .is_selected = is_next, .padding = 8},
            row({text(lesson.title, lesson.kind == LessonKind::test ? style::body.bold() : style::body).filling(),
                 standing}),
            [this, &lesson] { open_lesson(navigator, lesson); });
    }

    Item chapter(const ChapterStanding& standing, int number, const Lesson* next) {
        const Key state = standing.is_passed    ? "learn.passed"_key
                          : standing.is_skipped ? "learn.skipped"_key
                                                : "learn.chapter"_key;
        const auto theme = content().puzzle_theme(standing.chapter.lessons);
        const Item puzzles =
            !theme ? Item()
                   : button({"puzzles." + std::to_string(number), say("page.puzzles"), Icon::puzzle, Look::bare},
                            [this, theme] { open_puzzles(navigator, Mode::theme, theme); });
        const Item titles =
            stack({text(say(state, {{"number", number}}),
                        standing.is_skipped ? style::caption.medium() : style::caption.medium().accented()),
                   text(standing.chapter.title, style::section.bold())},
                  Gap::none);
        Items rows;
        for (const Lesson* lesson : standing.chapter.lessons) rows.push_back(lesson_row(*lesson, lesson == next));
        return raised(
            stack({row({titles.filling(), puzzles}, Gap::tight, Across::top), stack(std::move(rows), Gap::none)}));
    }
};

}  // namespace

std::unique_ptr<Screen> make_learn_page(Navigator& navigator) { return std::make_unique<CourseScreen>(navigator); }

}  // namespace millwright::gui
