#include "gui/screens/course/lesson_ending.hpp"

#include "gui/widgets/cards.hpp"
#include "gui/widgets/meters.hpp"
#include "path/course.hpp"
#include "path/ladder.hpp"

namespace millwright::gui {
namespace {

Item test_answers(const LessonActivity& test) {
    if (test.lesson().kind != LessonKind::test || test.missed().empty()) return {};
    Items badges;
    for (int number = 0; const Step& step : test.lesson().steps) {
        const bool is_right = !std::ranges::contains(test.missed(), number++);
        if (step.asks()) badges.push_back(result_badge(is_right));
    }
    return centred(row(std::move(badges), Gap::tight));
}

// The one after it; after a test, whatever the course has next.
const Lesson* lesson_after(const Lesson& lesson, Session& session) {
    const auto& lessons = session.content().lessons;
    const auto own = std::ranges::find(lessons, lesson.id, &Lesson::id);
    const Lesson* next = lesson.kind == LessonKind::test ? Course(session.content(), session.profile()).next()
                         : lessons.end() - own > 1       ? &own[1]
                                                         : nullptr;
    return next && (next->id == lesson.id || next->kind == LessonKind::aside) ? nullptr : next;
}

// No more than matter now.
Items lesson_offers(LessonActivity& lesson, bool should_go_over, bool may_lead_away, Navigator& navigator) {
    Session& session = navigator.session();
    const bool has_failed = lesson.stars() == 0;
    Items offers;
    if (lesson.can(Action::go_over))
        offers.push_back(button(lesson, {Action::go_over, should_go_over ? Look::filled : Look::outlined}));
    if (lesson.stars() < 3)
        offers.push_back(button(lesson, {Action::first, Look::outlined,
                                         say(has_failed ? "action.retry"_key : "lesson.replay"_key), Icon::retry}));
    if (!may_lead_away) return offers;
    if (const auto waiting = lesson.lesson().opponent;
        waiting && !has_failed && rung_of(*waiting) >= rung_of(session.profile().settings.get().start.against))
        offers.push_back(button({"lesson.game", say("lesson.game", {{"level", *waiting}}), Icon::play},
                                [&navigator, waiting] { offer_game(navigator, *waiting); }));
    if (const auto theme = session.content().puzzle_theme({&lesson.lesson()}); theme && offers.size() < 2)
        offers.push_back(button(
            "learn.puzzles", [&navigator, theme] { open_puzzles(navigator, Mode::theme, theme); }, Look::outlined,
            Icon::puzzle));
    return offers;
}

}  // namespace

Panel lesson_ending(LessonActivity& lesson, const Onward& onward, Navigator& navigator) {
    const Feedback result = lesson.result();
    const auto moment = lesson.moment();
    const bool should_go_over = lesson.stars() == 0 && !lesson.has_gone_over();
    const Look leading = should_go_over ? Look::outlined : Look::filled;
    const Lesson* next = lesson_after(lesson.lesson(), navigator.session());
    const Item on =
        lesson.lesson().id == house_rules_lesson
            ? button("house.to-choice", navigator.opener(Page::house_rules), leading, Icon::forward)
        : next ? button(
                     "lesson.next", [&navigator, next] { open_lesson(navigator, *next); }, leading, Icon::forward)
               : button("lesson.to-course", navigator.opener(Page::learn), leading, Icon::forward);
    return {.body = {moment ? moment_card(*moment) : Item(),
                     lesson.stars() > 0 ? stars(lesson.stars(), moment ? 32 : 44) : Item(),
                     text(moment ? "" : result.title, style::heading.centred()), test_answers(lesson),
                     text(result.text, style::body.muted().centred())},
            .tools = {shared_row(lesson_offers(lesson, should_go_over, !onward.leads(), navigator))},
            .actions = {onward.leads() ? onward.button(leading) : on},
            .subject = "the end"};
}

}  // namespace millwright::gui
