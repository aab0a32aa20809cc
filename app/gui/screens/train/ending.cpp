#include "activity/train/ending_activity.hpp"
#include "gui/board/stage.hpp"
#include "gui/screens/home/onward.hpp"
#include "gui/screens/train/exercise_parts.hpp"
#include "gui/widgets/meters.hpp"

namespace millwright::gui {
namespace {

class EndingScreen final : public Screen {
public:
    using State = EndingActivity::State;

    EndingScreen(Navigator& way, EndingKind kind) : Screen(way), ending_(session.services(), kind) {}

    Activity* activity() override { return &ending_; }
    bool is_over() const override { return ending_.state() == State::none_found; }

    PageLayout view(const Presentation& presentation) override {
        const Exercise* exercise = ending_.exercise();
        const Side side = exercise ? exercise->game().start().to_move() : Side::white;
        const bool is_done = ending_.state() == State::done;
        const int made = ending_.moves_made(), par = ending_.attempt().par;
        const Key standing = ending_.kind().goal == EndingGoal::hold ? "endings.moves-held"_key : "endings.moves"_key;
        const std::string title =
            ending_.title() + " · " + say_of({"difficulty", difficulty_names}, ending_.kind().difficulty);
        return BoardPage{
            stage_.show(ending_, presentation, {.players = learner_and_opponent(side), .is_right = is_done}),
            {.head = {stack({exercise_heading(title, navigator.opener(Page::endings),
                                              exercise ? say(standing, {{"number", made}, {"par", par}}) : ""),
                             exercise ? progress_bar(1.0 * made / par) : Item()},
                            Gap::tight)},
             .body = {exercise ? goal_heading(side, ending_.goal_text()) : Item(), method(),
                      is_done ? stars(ending_.attempt().stars(), 34) : Item(), fresh_feedback(ending_.feedback()),
                      ending_.state() == State::playing ? hints_given(ending_.hints()) : Item(),
                      is_done ? shared_row({line_button(navigator, ending_, "endings.best-line"),
                                            explore_button(navigator, exercise->game())})
                              : line_button(navigator, ending_)},
             .actions = buttons(),
             .subject = exercise ? to_text(exercise->game().start()) : ""}};
    }

private:
    Item method() const {
        const EndingKind& kind = ending_.kind();
        for (const EndingMethod& each : ending_path)
            if (const Lesson* lesson = content().lesson_called(each.lesson_for(kind.difficulty));
                lesson && each.covers(kind) && kind.rules.is_standard())
                return text(lesson->summary, style::note);
        return {};
    }

    Items buttons() {
        const ActionButton another{Action::skip, Look::outlined, say("endings.another")};
        if (ending_.can(Action::next))
            return {button(ending_, {Action::next, onward_.others(), say("endings.next")}), onward_.button()};
        if (!ending_.exercise()) return {};
        if (!ending_.can(Action::retry)) return {action_row(ending_, {{Action::hint}, another})};
        const Key back = ending_.exercise()->judgement().restarts ? "lesson.restart"_key : "endings.take-back"_key;
        return {action_row(ending_, {{Action::retry, Look::filled, say(back), Icon::undo}, another})};
    }

    EndingActivity ending_;
    Onward onward_{navigator};
    Stage stage_;
};

}  // namespace

void open_ending(Navigator& navigator, EndingKind kind) {
    navigator.request([kind](Pages& pages) { pages.show_on<EndingScreen>(Page::endings, kind); });
}

}  // namespace millwright::gui
