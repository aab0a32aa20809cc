#include "gui/screens/parts/lesson_ending.hpp"

#include <ranges>

#include "gui/screens/parts/common.hpp"
#include "path/course.hpp"

namespace millwright::gui {
namespace {

void draw_answers(Ui& ui, Rect row, const LessonActivity& test) {
    const int count = test.lesson().questions();
    const float pitch = std::min(32.F, row.w / static_cast<float>(count));
    row = Rect::around(row.centre(), pitch * static_cast<float>(count), row.h);
    for (int number = 0; const Step& step : test.lesson().steps) {
        const bool is_right = !std::ranges::contains(test.missed(), number++);
        if (step.asks()) result_badge(ui, row.cut_left(pitch).centre(), 0.38F * pitch, is_right);
    }
}

void draw_result(Ui& ui, Column& column, const LessonActivity& lesson, double since) {
    const Feedback result = lesson.result();
    const auto moment = lesson.moment();
    if (moment) moment_card(ui, column, *moment, since);
    if (!moment && !ui.compact) column.y += 30;
    const float size = moment || ui.compact ? 32 : 52;
    if (lesson.stars() > 0) stars(ui, column.take(size + 8, 6).centre(), lesson.stars(), size);
    if (!moment) ui.text(column, result.title, type::heading, ui.palette.text, 6, Align::centre);
    if (lesson.lesson().kind == LessonKind::test && !lesson.missed().empty())
        draw_answers(ui, column.take(30, 6), lesson);
    ui.text(column, result.text, type::body, ui.palette.secondary, 0, Align::centre);
}

// The one after it; after a test, whatever the course has next.
const Lesson* lesson_after(const Lesson& lesson, Session& session) {
    if (lesson.kind == LessonKind::test) return Course(session.content(), session.profile()).next();
    const auto& lessons = session.content().lessons;
    const auto own = std::ranges::find(lessons, lesson.id, &Lesson::id);
    return lessons.end() - own > 1 ? &own[1] : nullptr;
}

}  // namespace

void lesson_ending(Ui& ui, Rect rect, LessonActivity& lesson, const Onward& onward, double since, Session& session,
                   Navigator& navigator) {
    const bool has_failed = lesson.stars() == 0;
    const Lesson* next = lesson_after(lesson.lesson(), session);
    if (next && next->id == lesson.lesson().id) next = nullptr;
    const bool should_go_over = has_failed && !lesson.has_gone_over();
    const Look leading = should_go_over ? Look::outlined : Look::filled;
    onward.draw(ui, rect, session.content(), navigator, leading);
    if (!onward.leads() && button(ui, rect.cut_bottom(ui.button_height(), 8), next ? "lesson.next" : "lesson.to-course",
                                  leading, Icon::forward))
        next ? open_lesson(navigator, *next) : navigator.open(Page::learn);

    // Two to a row, and no more than matter now.
    std::vector<std::pair<Button, std::function<void()>>> offers;
    if (lesson.can(Action::practise))
        offers.emplace_back(Button{"action.practise", say("lesson.go-over"), Icon::none,
                                   should_go_over ? Look::filled : Look::outlined},
                            [&] { lesson.perform(Action::practise); });
    if (lesson.stars() < 3)
        offers.emplace_back(Button{"action.first", say(has_failed ? "action.retry" : "lesson.replay"), Icon::retry},
                            [&] { lesson.perform(Action::first); });
    if (const auto level = lesson.lesson().opponent;
        level && !has_failed && !onward.leads() && *level >= session.profile().settings.get().start.level)
        offers.emplace_back(Button{"lesson.game", say("lesson.game", {{"level", name(*level)}}), Icon::play},
                            [&, level] { offer_game(navigator, *level); });
    if (const auto theme = session.content().puzzle_theme({&lesson.lesson()});
        theme && !onward.leads() && offers.size() < 2)
        offers.emplace_back(Button{"learn.puzzles", say("learn.puzzles"), Icon::puzzle},
                            [&, theme] { open_puzzles(navigator, Mode::theme, theme); });
    const int count = static_cast<int>(offers.size());
    std::vector<Rect> rows((count + 1) / 2);
    for (Rect& row : std::views::reverse(rows)) row = rect.cut_bottom(ui.button_height(), 8);
    ui.scrolling("result", rect, [&](Column& column) { draw_result(ui, column, lesson, since); });
    for (int i = 0; i < count; ++i)
        if (button(ui, i % 2 == 0 && i + 1 == count ? rows[i / 2] : rows[i / 2].column(i % 2, 2, 8), offers[i].first))
            offers[i].second();
}

}  // namespace millwright::gui
