#include "activity/ending_activity.hpp"
#include "gui/screens/parts/common.hpp"
#include "gui/screens/parts/exercise_parts.hpp"
#include "gui/screens/parts/onward.hpp"

namespace millwright::gui {
namespace {

void draw_ending_body(Ui& ui, Column& column, const EndingActivity& ending, Navigator& navigator) {
    using State = EndingActivity::State;
    if (ending.state() == State::done) stars(ui, column.take(44, 10).centre(), ending.attempt().stars(), 34);
    feedback_card(ui, column, ending.feedback());
    if (ending.state() == State::playing) {
        divider(ui, column, ui.compact ? 6 : 12);
        hint_ladder(ui, column, ending.hints());
    }
    if (ending.state() != State::done) return;
    const Rect row = column.take(40);
    const auto line = ending.variation();
    if (line && button(ui, row.column(0, 2, 10), "endings.best-line")) show_line(navigator, *line);
    if (button(ui, line ? row.column(1, 2, 10) : row, "review.explore", Look::outlined, Icon::compass))
        open_explorer(navigator, Cursor(ending.exercise()->game(), 0));
}

class EndingScreen final : public Screen {
public:
    EndingScreen(const Services& services, EndingKind kind) : ending_(services, kind), onward_(services) {}

    Activity* activity() override { return &ending_; }
    bool is_over() const override { return ending_.state() == EndingActivity::State::none_found; }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        EndingActivity& ending = ending_;
        const StageLayout layout(ui, area);
        const BoardView view = ending.board();
        const Side side = ending.exercise() ? ending.exercise()->game().start().to_move() : Side::white;
        stage_.draw(ui, layout, view, {learner_and_opponent(side), !view.legal.empty()}).send_to(ending);
        chime_.follow(ui, ending.state() == EndingActivity::State::done);

        Rect rect = panel(ui, layout.panel);
        Rect head = rect.cut_top(22, 8);
        const int par = ending.attempt().par;
        if (ending.exercise()) {
            const char* standing = ending.kind().goal == EndingGoal::hold ? "endings.moves-held" : "endings.moves";
            head.w -= ui.label(head, say(standing, {{"number", ending.moves_made()}, {"par", par}}),
                               type::secondary.medium(), ui.palette.text, Align::right) +
                      8;
            progress_bar(ui, rect.cut_top(7, ui.gap()),
                         std::min(1.F, static_cast<float>(ending.moves_made()) / static_cast<float>(par)));
            goal_heading(ui, rect, side, ending.goal_text());
        }
        if (back_link(ui, head,
                      ending.title() + " · " + say_of("difficulty", difficulty_names[ending.kind().difficulty])))
            navigator.open(Page::endings);
        if (ending.can(Action::next)) onward_.draw(ui, rect, session.content(), navigator);
        const Rect buttons = rect.cut_bottom(ui.button_height(), 10);
        ui.scrolling("ending", rect, [&](Column& column) { draw_ending_body(ui, column, ending, navigator); });
        const bool restarts = ending.exercise() && ending.exercise()->judgement().restarts;
        const ActionButton another{Action::skip, Look::outlined, say("endings.another")};
        if (ending.can(Action::next))
            action_row(ui, buttons, ending, {{Action::next, onward_.others(), say("endings.next")}});
        else if (ending.can(Action::retry))
            action_row(
                ui, buttons, ending,
                {{Action::retry, Look::filled, say(restarts ? "lesson.restart" : "endings.take-back"), Icon::undo},
                 another});
        else if (ending.exercise())
            action_row(ui, buttons, ending, {{Action::hint}, another});
    }

private:
    EndingActivity ending_;
    Onward onward_;
    Stage stage_;
    Chime chime_;
};

}  // namespace

void open_ending(Navigator& navigator, EndingKind kind) {
    navigator.request([kind](Pages& pages) {
        pages.open_on(Page::endings, std::make_unique<EndingScreen>(pages.session().services(), kind));
        pages.turn_to(Page::endings);
    });
}

}  // namespace millwright::gui
