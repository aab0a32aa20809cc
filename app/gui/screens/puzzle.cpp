#include "activity/puzzle_activity.hpp"
#include "gui/screens/parts/common.hpp"
#include "gui/screens/parts/exercise_parts.hpp"
#include "gui/screens/parts/training_cards.hpp"

namespace millwright::gui {
namespace {

// The mode, and how far the learner has come in it.
void draw_standing(Ui& ui, Column& column, const PuzzleActivity& trainer, Session& session, Navigator& navigator) {
    const Mode mode = trainer.workout().mode;
    const History& history = session.profile().puzzles.history();
    Rect head = column.take(22, 8);
    const int seconds = trainer.seconds_left();
    const auto change = trainer.rating_change();
    const std::string standing =
        mode == Mode::rush     ? say("puzzle.rush", {{"solved", trainer.workout().run},
                                                     {"count", trainer.lives_left()},
                                                     {"minutes", seconds / 60},
                                                     {"seconds", std::to_string(100 + seconds % 60).substr(1)}})
        : mode == Mode::streak ? say("puzzle.streak", {{"number", trainer.workout().run}})
                               : say("puzzle.your-rating", {{"rating", history.shown_rating()}}) +
                                     (change.value_or(0) != 0 ? " (" + signed_points(*change) + ")" : "");
    head.w -= ui.label(head, standing, type::secondary.medium(), ui.palette.text, Align::right) + 8;
    if (back_link(ui, head, trainer.title())) navigator.open(Page::puzzles);
    if (mode == Mode::daily) daily_segments(ui, column.take(7), history.daily_set(day_of(session.services().now())));
    if (trainer.workout().drill)
        progress_bar(ui, column.take(7), static_cast<float>(trainer.workout().passed.size()) / daily_puzzles);
    if (mode == Mode::rush) progress_bar(ui, column.take(7), static_cast<float>(seconds) / rush_seconds);
    column.y += ui.gap();
}

void draw_workout_ending(Ui& ui, Rect rect, const PuzzleActivity& trainer, Session& session, Navigator& navigator) {
    const Mode mode = trainer.workout().mode;
    const Rect buttons = rect.cut_bottom(ui.button_height(), 10);
    Column column(rect);
    feedback_card(ui, column, trainer.ending());
    rating_card(ui, column, session.profile().puzzles.history(), session.services().now());
    if (button(ui, buttons.column(0, 2, 10), "puzzle.all")) navigator.open(Page::puzzles);
    if (button(ui, buttons.column(1, 2, 10), is_run(mode) ? "puzzle.again" : "puzzle.more", Look::filled))
        open_puzzles(navigator, is_run(mode) ? mode : Mode::rated);
}

void draw_body(Ui& ui, Column& column, PuzzleActivity& trainer, Navigator& navigator) {
    const Puzzle& puzzle = trainer.puzzle();
    feedback_card(ui, column, trainer.feedback());
    ui.text(column, numbered_line(trainer.exercise().line()), type::body.medium(), ui.palette.text, 8);
    if (trainer.can(Action::retry) || trainer.workout().mode == Mode::rush) return;
    if (const Moves offered = trainer.offered(); !offered.empty() && !trainer.solved()) {
        const Rect row = column.take(ui.button_height());
        for (int i = 0; i < 2; ++i)
            if (button(ui, row.column(i, 2, 10), Button{"offered." + std::to_string(i), pretty(offered[i])}))
                trainer.play(offered[i]);
        return;
    }
    if (!trainer.solved()) {
        if (is_run(trainer.workout().mode) && !trainer.counted()) return;
        divider(ui, column, ui.compact ? 6 : 12);
        return hint_ladder(ui, column, trainer.hints());
    }
    std::vector<std::string> facts;
    for (const ThemeTag& theme : puzzle.themes) facts.push_back(theme.name());
    if (puzzle.rating > 0) facts.push_back(say("puzzle.rating", {{"rating", puzzle.rating}}));
    ui.text(column, joined(facts, " · "), type::secondary, ui.palette.secondary, 12);
    const Rect row = column.take(40);
    const bool has_line = trainer.variation().has_value();
    line_button(ui, row.column(0, 2, 10), navigator, trainer);
    if (button(ui, has_line ? row.column(1, 2, 10) : row, "review.explore", Look::outlined, Icon::compass))
        open_explorer(navigator, Cursor(trainer.exercise().game(), 0));
}

class PuzzleScreen final : public Screen {
public:
    PuzzleScreen(Session& session, Workout workout)
        : trainer_(session.services(), session.shelf().content(), std::move(workout)) {}

    Activity* activity() override { return &trainer_; }
    bool is_over() const override { return trainer_.finished(); }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        PuzzleActivity& trainer = trainer_;
        const StageLayout layout(ui, area);
        const BoardView view = trainer.board();
        const Side side = trainer.finished() ? Side::white : trainer.puzzle().position.to_move();
        stage_.draw(ui, layout, view, {learner_and_opponent(side), !view.legal.empty()}).send_to(trainer);
        chime_.follow(ui, !trainer.finished() && trainer.solved());

        Rect rect = panel(ui, layout.panel);
        Column head(rect);
        draw_standing(ui, head, trainer, session, navigator);
        rect.cut_top(head.y - rect.y);
        if (trainer.finished())
            draw_workout_ending(ui, rect, trainer, session, navigator);
        else
            draw_puzzle(ui, rect, trainer, navigator);
    }

private:
    static void draw_puzzle(Ui& ui, Rect rect, PuzzleActivity& trainer, Navigator& navigator) {
        goal_heading(ui, rect, trainer.puzzle().position.to_move(), trainer.goal_text());
        const Rect buttons = rect.cut_bottom(ui.button_height(), 10);
        if (trainer.can(Action::remove))
            action_button(ui, rect.cut_bottom(32, 4), trainer, {Action::remove, Look::bare, say("puzzle.remove")});
        if (trainer.finished()) return;
        ui.scrolling("puzzle", rect, [&](Column& column) { draw_body(ui, column, trainer, navigator); });
        if (trainer.solved())
            action_row(ui, buttons, trainer, {{Action::next, Look::filled, say("puzzle.next")}});
        else if (trainer.can(Action::retry))
            action_row(ui, buttons, trainer, {{Action::retry, Look::filled}, {Action::skip}});
        else
            action_row(ui, buttons, trainer, {{Action::hint}, {Action::skip}});
    }

    PuzzleActivity trainer_;
    Stage stage_;
    Chime chime_;
};

}  // namespace

void open_puzzles(Navigator& navigator, Mode mode, std::optional<ThemeTag> theme) {
    open_workout(navigator, {mode, std::move(theme)});
}

void open_workout(Navigator& navigator, Workout workout) {
    navigator.request([workout = std::move(workout)](Pages& pages) {
        pages.open_on(Page::puzzles, std::make_unique<PuzzleScreen>(pages.session(), workout));
        pages.turn_to(Page::puzzles);
    });
}

}  // namespace millwright::gui
