#include "activity/opening_activity.hpp"
#include "gui/screens/parts/common.hpp"
#include "gui/screens/parts/exercise_parts.hpp"
#include "gui/screens/parts/onward.hpp"

namespace millwright::gui {
namespace {

void draw_opening_body(Ui& ui, Column& column, const OpeningActivity& drill, Navigator& navigator) {
    const OpeningLine& line = *drill.round().line;
    const bool is_playing = drill.state() == OpeningActivity::State::playing;
    feedback_card(ui, column, drill.feedback());
    ui.text(column, numbered_line(drill.game().moves()), type::body.medium(), ui.palette.text, 12);
    if (!drill.idea().empty())
        feedback_card(ui, column, {Tone::plain, say(line.error ? "book.the-trap" : "book.the-idea"), drill.idea()});
    if (is_playing) return;
    const Rect row = column.take(40);
    const auto rest = drill.variation();
    if (rest && button(ui, row.column(0, 2, 10), "opening.how-it-ends")) show_line(navigator, *rest);
    if (button(ui, rest ? row.column(1, 2, 10) : row, "explore.play"))
        set_up_game(navigator, drill.game().position(), line.side);
}

class OpeningScreen final : public Screen {
public:
    OpeningScreen(Session& session, std::deque<OpeningActivity::Round> rounds)
        : drill_(session.services(), session.shelf().content(), std::move(rounds)), onward_(session.services()) {}

    Activity* activity() override { return &drill_; }
    bool is_over() const override { return drill_.state() == OpeningActivity::State::finished; }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        using State = OpeningActivity::State;
        OpeningActivity& drill = drill_;
        const OpeningLine& line = *drill.round().line;
        const StageLayout layout(ui, area);
        const BoardView view = drill.board();
        stage_.draw(ui, layout, view, {learner_and_opponent(line.side), !view.legal.empty()}).send_to(drill);
        chime_.follow(ui, drill.state() != State::playing);

        Rect rect = panel(ui, layout.panel);
        Rect head = rect.cut_top(22, ui.gap());
        const std::string standing = drill.round().is_shown    ? say("opening.shown")
                                     : drill.rounds_left() > 0 ? say("opening.to-go", {{"count", drill.rounds_left()}})
                                                               : say("opening.from-memory");
        head.w -= ui.label(head, standing, type::secondary.medium(), ui.palette.text, Align::right) + 8;
        const OpeningName* opening = session.content().book.report_on(line.game).value_or(OpeningReport()).opening;
        if (back_link(ui, head, opening ? opening->name : say("page.openings"))) navigator.open(Page::openings);
        goal_heading(ui, rect, line.side, line.name);
        Rect buttons = rect.cut_bottom(ui.button_height(), 10);
        ui.scrolling("opening", rect, [&](Column& column) { draw_opening_body(ui, column, drill, navigator); });
        const bool is_through = drill.state() != State::playing && drill.rounds_left() == 0;
        if (is_through && onward_.leads()) {
            onward_.draw(ui, buttons, session.content(), navigator);
        } else if (drill.state() == State::finished) {
            if (button(ui, buttons, "opening.to-book", Look::filled)) navigator.open(Page::openings);
        } else if (drill.state() == State::line_done) {
            action_row(ui, buttons, drill, {{Action::next, Look::filled}});
        } else {
            action_row(
                ui, buttons, drill,
                {drill.can(Action::retry) ? ActionButton{Action::retry, Look::filled} : ActionButton{Action::show}});
        }
    }

private:
    OpeningActivity drill_;
    Onward onward_;
    Stage stage_;
    Chime chime_;
};

}  // namespace

void drill_openings(Navigator& navigator, std::vector<std::string> lines, bool shown) {
    navigator.request([lines = std::move(lines), shown](Pages& pages) {
        std::deque<OpeningActivity::Round> rounds;
        for (const std::string& id : lines)
            if (const OpeningLine* line = pages.session().content().book.find(id)) rounds.push_back({line, shown});
        if (rounds.empty()) return;
        pages.open_on(Page::openings, std::make_unique<OpeningScreen>(pages.session(), std::move(rounds)));
        pages.turn_to(Page::openings);
    });
}

}  // namespace millwright::gui
