#include "activity/lesson_activity.hpp"
#include "gui/screens/parts/common.hpp"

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
        const float text_height = type::body.line * ui.wrapped(option.text, type::body, column.w - 52).size();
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
        ui.paragraph({row.x, row.centre().y - text_height / 2, row.w - 12, 0}, option.text, type::body,
                     ui.palette.text);
    }
    column.y += 6;
}

void draw_buttons(Ui& ui, Rect rect, LessonActivity& lesson) {
    action_button(ui, rect.cut_left(rect.h, 10), lesson, {.action = Action::previous, .label = ""});
    if (lesson.step_done()) return action_row(ui, rect, lesson, {{Action::next, Look::filled}});
    if (lesson.can(Action::retry)) return action_row(ui, rect, lesson, {{Action::show}, {Action::retry, Look::filled}});
    if (lesson.can(Action::first))
        return action_row(ui, rect, lesson,
                          {{Action::first, Look::outlined, say("lesson.restart"), Icon::retry}, {Action::show}});
    action_row(ui, rect, lesson, {{Action::hint}, {Action::show}});
}

void draw_ending(Ui& ui, Rect rect, const LessonActivity& lesson, Session& session, Navigator& navigator) {
    const auto& lessons = session.content().lessons;
    const auto own = std::ranges::find(lessons, lesson.lesson().id, &Lesson::id);
    const Lesson* next = lessons.end() - own > 1 ? &own[1] : nullptr;
    const std::optional<Level> level = lesson.lesson().opponent;
    const auto theme = session.content().puzzle_theme({&lesson.lesson()});
    const Rect onward = rect.cut_bottom(ui.button_height(), 10);
    const Rect game = level ? rect.cut_bottom(ui.button_height(), 10) : Rect();
    const Rect practice = theme ? rect.cut_bottom(ui.button_height(), 10) : Rect();
    Rect middle = Rect::around(rect.centre(), rect.w, 170);
    stars(ui, middle.cut_top(70, 8).centre(), lesson.stars(), 52);
    ui.label(middle.cut_top(40, 4), say("lesson.complete"), type::heading, ui.palette.text, Align::centre);
    ui.paragraph(middle, next ? say("lesson.up-next", {{"title", next->title}}) : say("home.done-text"), type::body,
                 ui.palette.secondary, Align::centre);
    if (level &&
        button(ui, game, {"lesson.game", say("lesson.game", {{"level", name(*level)}}), Icon::play, Look::filled}))
        offer_game(navigator, *level);
    if (button(ui, onward, next ? "lesson.next" : "lesson.to-course", level ? Look::outlined : Look::filled,
               Icon::forward)) {
        if (next)
            open_lesson(navigator, *next);
        else
            navigator.open(Page::learn);
    }
    if (theme &&
        button(ui, practice, {"learn.puzzles", say("learn.puzzles", {{"theme", theme->name()}}), Icon::puzzle}))
        open_puzzles(navigator, Mode::theme, theme);
}

class LessonScreen final : public Screen {
public:
    LessonScreen(const Services& services, const Lesson& lesson) : lesson_(std::in_place, services, lesson) {}

    const std::string& id() const { return lesson_->lesson().id; }
    Activity* activity() override { return &*lesson_; }
    bool is_over() const override { return lesson_->finished(); }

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
        step_dots(ui, head.take(24), lesson.step_index() + lesson.finished(),
                  static_cast<int>(lesson.lesson().steps.size()));
        divider(ui, head, ui.compact ? 9 : 18);
        rect.cut_top(head.y - rect.y);
        if (lesson.finished()) {
            draw_ending(ui, rect, lesson, session, navigator);
        } else {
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
    Stage stage_;
    Spotlight spotlight_;
    Chime chime_;
};

}  // namespace

void open_lesson(Navigator& navigator, const Lesson& lesson, BoardEvent first) {
    navigator.request([lesson, first](Pages& pages) {
        const auto* open = dynamic_cast<LessonScreen*>(pages.opened(Page::learn));
        if (!open || open->is_over() || open->id() != lesson.id)
            pages.open_on(Page::learn, std::make_unique<LessonScreen>(pages.session().services(), lesson));
        pages.turn_to(Page::learn);
        first.send_to(*pages.in_view().activity());
    });
}

}  // namespace millwright::gui
