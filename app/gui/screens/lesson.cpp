#include "activity/lesson_activity.hpp"
#include "gui/screens/parts/common.hpp"
#include "gui/screens/parts/lesson_ending.hpp"

namespace millwright::gui {
namespace {

void draw_task(Ui& ui, Column& column, const std::string& task) {
    card(ui, column, ui.palette.accent_tint, [&](Column& inner) {
        Rect head = inner.take(22, 4);
        draw_icon(ui, Icon::target, head.cut_left(18, 8).centre(), 17, ui.palette.accent);
        ui.label(head, say("lesson.task"), type::secondary.bold(), ui.palette.accent);
        ui.text(inner, task, ui.compact ? type::body.medium() : Font{17, 26, Weight::medium}, ui.palette.text);
    });
}

void draw_options(Ui& ui, Column& column, LessonActivity& lesson, const ChoiceGoal& choice) {
    for (int i = 0; i < std::ssize(choice.options); ++i) {
        const Option& option = choice.options[i];
        const float text_height = ui.height_of(option.text, type::body, column.w - 52);
        Rect row = column.take(text_height + (ui.compact ? 12 : 18), 6);
        const bool chosen = lesson.chosen() == i;
        if (list_row(ui, "option." + std::to_string(i), row, chosen && option.right).clicked) lesson.choose(i);
        const Colour colour = !chosen ? ui.palette.button_edge : option.right ? ui.palette.accent : ui.palette.wrong;
        ui.outline(row, colour, 6);
        const Vec mark = row.cut_left(40).centre();
        if (chosen)
            draw_icon(ui, option.right ? Icon::tick : Icon::cross, mark, 20, colour);
        else
            ui.ring(mark, 7, ui.palette.faint, 1.5F);
        ui.paragraph({row.x, row.centre().y - text_height / 2, row.w - 12, 0}, option.text, ui.enlarged(type::body),
                     ui.palette.text);
    }
    column.y += 6;
}

void draw_buttons(Ui& ui, Rect rect, LessonActivity& lesson) {
    if (lesson.is_testing())
        return action_row(
            ui, rect, lesson,
            {lesson.can(Action::next)    ? ActionButton{Action::next, Look::filled}
             : lesson.can(Action::retry) ? ActionButton{Action::retry, Look::filled}
                                         : ActionButton{Action::skip, Look::outlined, say("test.pass"), Icon::none}});
    if (!lesson.is_going_over())
        action_button(ui, rect.cut_left(rect.h, 10), lesson, {.action = Action::previous, .label = ""});
    if (lesson.step_done()) return action_row(ui, rect, lesson, {{Action::next, Look::filled}});
    if (lesson.can(Action::retry)) return action_row(ui, rect, lesson, {{Action::show}, {Action::retry, Look::filled}});
    if (lesson.can(Action::first))
        return action_row(ui, rect, lesson,
                          {{Action::first, Look::outlined, say("lesson.restart"), Icon::retry}, {Action::show}});
    action_row(ui, rect, lesson, {{Action::hint}, {Action::show}});
}

class LessonScreen final : public Screen {
public:
    LessonScreen(Session& session, const Lesson& lesson)
        : lesson_(std::in_place, session.services(), lesson),
          onward_(session.services()),
          is_about_the_rules_(!session.content().lessons.empty() &&
                              lesson.chapter == session.content().lessons.front().chapter) {}

    const std::string& id() const { return lesson_->lesson().id; }
    Activity* activity() override { return &*lesson_; }
    bool is_over() const override { return lesson_->finished(); }

    // The second chapter begins by teaching notation.
    bool suits_letters() const override { return is_about_the_rules_; }

    // A teacher sees each save at once, at the same step.
    void follow(const News& news, Session& session, Navigator&) override {
        if (!news.content || !lesson_->lesson().file.starts_with((session.data_folder() / "lessons").string())) return;
        const auto& lessons = session.content().lessons;
        const auto fresh = std::ranges::find(lessons, id(), &Lesson::id);
        if (fresh != lessons.end()) lesson_.emplace(session.services(), *fresh, lesson_->step_index());
    }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        LessonActivity& lesson = *lesson_;
        const StageLayout layout(ui, area);
        const BoardView view = lesson.board();
        stage_
            .draw(ui, layout, view,
                  {lesson.asks_for_moves() ? learner_and_opponent(lesson.step().position().to_move())
                                           : std::array<std::string, 2>(),
                   !view.legal.empty()})
            .send_to(lesson);
        chime_.follow(ui, lesson.step().asks() && lesson.step_done());

        Rect rect = panel(ui, layout.panel);
        Column head(rect);
        const bool leaves =
            back_link(ui, head.take(22, ui.compact ? 6 : 12), session.content().place_of(lesson.lesson()));
        ui.text(head, lesson.lesson().title, ui.title_font(), ui.palette.text, ui.compact ? 4 : 10);
        const int steps = static_cast<int>(lesson.lesson().steps.size());
        step_dots(ui, head.take(24), lesson.finished() ? steps : lesson.step_index(), steps,
                  lesson.lesson().kind != LessonKind::test);
        divider(ui, head, ui.compact ? 9 : 18);
        rect.cut_top(head.y - rect.y);
        if (lesson.finished()) {
            lesson_ending(ui, rect, lesson, onward_, unfinished_at_, session, navigator);
        } else {
            unfinished_at_ = ui.now();
            const Rect buttons = rect.cut_bottom(ui.button_height(), 10);
            draw_step(ui, rect, lesson);
            draw_buttons(ui, buttons, lesson);
        }
        if (leaves) navigator.open(Page::learn);
    }

private:
    void draw_step(Ui& ui, Rect rect, LessonActivity& lesson) {
        const Step& step = lesson.step();
        ui.scrolling("step", rect, [&](Column& column) {
            const Rect top = column.take(0);
            if (lesson.is_testing())
                ui.text(
                    column,
                    say("test.rules", {{"mark", lesson.lesson().pass_mark()}, {"all", lesson.lesson().questions()}}),
                    type::secondary, ui.palette.secondary, 8);
            if (lesson.is_going_over())
                ui.text(column, say("test.going-over"), type::secondary, ui.palette.secondary, 8);
            ui.text(column, step.text, ui.lesson_font(), ui.palette.text, ui.gap());
            if (step.asks()) draw_task(ui, column, step.task);
            if (const auto* choice = std::get_if<ChoiceGoal>(&step.goal)) draw_options(ui, column, lesson, *choice);
            if (const auto feedback = lesson.feedback())
                spotlight_.follow(ui, feedback_card(ui, column, *feedback), feedback->title + feedback->text);
            else
                spotlight_.follow(ui, top, step.text + step.task);
            column.y -= 12;
        });
    }

    std::optional<LessonActivity> lesson_;  // never empty
    Onward onward_;
    bool is_about_the_rules_;
    double unfinished_at_ = 0;
    Stage stage_;
    Spotlight spotlight_;
    Chime chime_;
};

}  // namespace

void open_lesson(Navigator& navigator, const Lesson& lesson, BoardEvent first) {
    navigator.request([lesson, first](Pages& pages) {
        const auto* open = dynamic_cast<LessonScreen*>(pages.opened(Page::learn));
        if (!open || open->is_over() || open->id() != lesson.id)
            pages.open_on(Page::learn, std::make_unique<LessonScreen>(pages.session(), lesson));
        pages.turn_to(Page::learn);
        first.send_to(*pages.in_view().activity());
    });
}

}  // namespace millwright::gui
