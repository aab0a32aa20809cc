#include "activity/train/lesson_activity.hpp"
#include "gui/board/stage.hpp"
#include "gui/layout/scroll.hpp"
#include "gui/screens/course/lesson_ending.hpp"
#include "gui/screens/course/lesson_links.hpp"
#include "gui/screens/train/exercise_parts.hpp"
#include "gui/widgets/browser_parts.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/choices.hpp"
#include "gui/widgets/meters.hpp"

namespace millwright::gui {
namespace {

Item task_card(std::string task) {
    return card(
        {stack(
            {row({icon(Icon::target, &Palette::accent, 17), text(say("lesson.task"), style::detail.bold().accented())}),
             text(std::move(task), {{17, 26, Weight::medium}, type::body.medium()})},
            Gap::tight)},
        &Palette::accent_tint);
}

Item answer_options(LessonActivity& lesson) {
    const auto* choice = std::get_if<ChoiceGoal>(&lesson.step().goal);
    Items rows;
    for (int i = 0; choice && i < std::ssize(choice->options); ++i) {
        const Option& option = choice->options[i];
        const bool is_chosen = lesson.chosen() == i;
        const Item mark = !is_chosen     ? radio_mark(false)
                          : option.right ? icon(Icon::tick, &Palette::accent, 20)
                                         : icon(Icon::cross, &Palette::wrong, 20);
        rows.push_back(pressable({"option." + std::to_string(i), Pressable::Frame::outline, is_chosen && option.right},
                                 row({mark, text(option.text).filling()}), [&lesson, i] { lesson.choose(i); }));
    }
    return stack(std::move(rows));
}

std::vector<ActionButton> lesson_buttons(const LessonActivity& lesson) {
    if (lesson.is_testing())
        return {lesson.can(Action::next)    ? ActionButton{Action::next, Look::filled}
                : lesson.can(Action::retry) ? ActionButton{Action::retry, Look::filled}
                                            : ActionButton{Action::give_up}};
    if (lesson.step().is_a_game() && !lesson.step_done()) {
        if (!lesson.can(Action::retry)) return {{Action::hint}};
        return {{Action::next}, {Action::retry, Look::filled, say("scenes.play")}};
    }
    std::vector<ActionButton> buttons;
    if (lesson.can(Action::previous)) buttons.push_back({.action = Action::previous, .label = ""});
    if (lesson.step_done())
        buttons.push_back({Action::next, Look::filled});
    else if (lesson.can(Action::retry))
        buttons.insert(buttons.end(), {{Action::show}, {Action::retry, Look::filled}});
    else if (lesson.can(Action::first))
        buttons.insert(buttons.end(),
                       {{Action::first, Look::outlined, say("lesson.restart"), Icon::retry}, {Action::show}});
    else
        buttons.insert(buttons.end(), {{Action::hint}, {Action::show}});
    return buttons;
}

Panel step_panel(LessonActivity& lesson, const Stage& stage, Navigator& navigator, const Presentation& presentation) {
    const Step& step = lesson.step();
    const std::string terms =
        lesson.is_testing()
            ? say("test.rules", {{"mark", lesson.lesson().pass_mark()}, {"all", lesson.lesson().questions()}})
        : lesson.is_going_over() ? say("test.going-over")
                                 : "";
    Items body{text(terms, style::note), spoken(text(step.text, style::lesson)),
               spoken(step.is_a_game() ? challenge_card(step.task)
                      : step.asks()    ? task_card(step.task)
                                       : Item()),
               spoken(answer_options(lesson))};
    if (const auto feedback = in_step_with(stage, lesson.feedback(presentation), presentation))
        body.push_back(in_view_for(feedback->title + feedback->text, feedback_card(*feedback)));
    if (!presentation.is_simple) body.push_back(line_button(navigator, lesson));
    return {.body = body,
            .actions = {action_row(lesson, lesson_buttons(lesson))},
            .subject = lesson.lesson().id + std::to_string(lesson.step_index())};
}

class LessonScreen final : public Screen {
public:
    LessonScreen(Navigator& way, const Lesson& lesson, std::optional<int> homework_step = {})
        : Screen(way),
          lesson_(std::in_place, session.services(), lesson, homework_step),
          onward_(navigator, homework_step.has_value()),
          names_points_(lesson.names_points()) {}

    const std::string& id() const { return lesson_->lesson().id; }
    Activity* activity() override { return &*lesson_; }
    bool is_over() const override { return lesson_->finished(); }
    bool suits_a_child() const override { return !names_points_; }

    // A teacher sees each save at once, at the same step.
    void update(const News& news) override {
        if (!news.content || !lesson_->lesson().file.starts_with((session.data_folder() / "lessons").string())) return;
        const auto fresh = std::ranges::find(content().lessons, id(), &Lesson::id);
        if (fresh != content().lessons.end()) lesson_.emplace(session.services(), *fresh, lesson_->step_index());
    }

    PageLayout view(const Presentation& presentation) override {
        LessonActivity& lesson = *lesson_;
        const Side side = lesson.step().position().to_move();
        StageOptions options{.is_right = lesson.step().asks() && lesson.step_done()};
        if (lesson.asks_for_moves()) options.players = learner_and_opponent(side);
        if (lesson.step().is_a_game()) {
            options.players[index(opponent(side))] = name(gentlest_partner);
            options.faces[index(opponent(side))] = gentlest_partner;
        }
        const BoardParts stage = stage_.show(lesson, presentation, options);
        Panel panel = lesson.finished() ? lesson_ending(lesson, onward_, navigator)
                                        : step_panel(lesson, stage_, navigator, presentation);
        const int steps = static_cast<int>(lesson.lesson().steps.size());
        panel.head = {stack({row({back_link(lesson.lesson().chapter, navigator.opener(Page::learn))}),
                             row({text(lesson.lesson().title, style::title).filling(), read_aloud_button(navigator)})},
                            Gap::tight),
                      steps == 1 ? Item()
                                 : step_dots(lesson.finished() ? steps : lesson.step_index(), steps,
                                             lesson.lesson().kind != LessonKind::test),
                      divider()};
        return BoardPage{stage, panel};
    }

private:
    std::optional<LessonActivity> lesson_;  // never empty
    Onward onward_;
    bool names_points_;
    Stage stage_;
};

}  // namespace

void open_lesson_as_homework(Navigator& navigator, const Lesson& lesson, int step) {
    navigator.request([lesson, step](Pages& pages) { pages.show_on<LessonScreen>(Page::learn, lesson, step); });
}

void open_lesson(Navigator& navigator, const Lesson& lesson, BoardEvent first) {
    navigator.request([lesson, first](Pages& pages) {
        const auto* open = dynamic_cast<LessonScreen*>(pages.opened(Page::learn));
        if (!open || open->is_over() || open->id() != lesson.id) pages.show_on<LessonScreen>(Page::learn, lesson);
        pages.turn_to(Page::learn);
        first.send_to(*pages.in_view().activity());
    });
}

}  // namespace millwright::gui
