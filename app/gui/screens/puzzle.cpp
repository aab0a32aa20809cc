#include "activity/puzzle_activity.hpp"
#include "gui/screens/parts/common.hpp"
#include "gui/screens/parts/training_cards.hpp"

namespace millwright::gui {
namespace {

void draw_hints(Ui& ui, Column& column, const std::vector<std::string>& given) {
    const Palette& palette = ui.palette;
    ui.text(column, say("puzzle.hints"), type::subheading, palette.text, 8);
    for (int i = 0; i < hint_steps; ++i) {
        const bool used = i < std::ssize(given);
        const Vec centre{column.x + 13, column.y + 17};
        const std::string number = std::to_string(i + 1);
        if (used)
            ui.disc(centre, 13, palette.accent);
        else
            ui.ring(centre, 12, palette.faint, 1.3F);
        ui.label(Rect::around(centre, 20, 20), number, type::caption.bold(),
                 used ? palette.on_accent : palette.secondary, Align::centre);
        Column words({column.x + 40, column.y, column.w - 40, 0});
        ui.text(words, say_of("hint-step", number), type::body.medium(), used ? palette.text : palette.secondary);
        ui.text(words, used ? given[i] : say_of("hint-step-note", number), type::secondary,
                used ? palette.text : palette.secondary);
        column.y = words.y + (ui.compact ? 4 : 10);
    }
}

std::string numbered(const Moves& line) {
    std::vector<std::string> words;
    for (std::size_t i = 0; i < line.size(); ++i)
        words.push_back((i % 2 ? "" : std::to_string(i / 2 + 1) + ".\u00A0") + to_text(line[i]));
    return joined(words, "  ");
}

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
                                     (change ? " (" + signed_points(*change) + ")" : "");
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

void draw_goal(Ui& ui, Rect goal, const PuzzleActivity& trainer) {
    draw_man(ui, goal.cut_left(50, 16).centre(), 24, trainer.puzzle().position.to_move());
    const float width = goal.w - (ui.compact ? 10 : 30);
    const float height = ui.title_font().line * ui.wrapped(trainer.goal_text(), ui.title_font(), width).size();
    ui.paragraph({goal.x, goal.centre().y - height / 2, width, 0}, trainer.goal_text(), ui.title_font(),
                 ui.palette.text);
}

void draw_body(Ui& ui, Column& column, const PuzzleActivity& trainer, Navigator& navigator) {
    const Puzzle& puzzle = trainer.puzzle();
    feedback_card(ui, column, trainer.feedback());
    ui.text(column, numbered(trainer.exercise().line()), type::body.medium(), ui.palette.text, 8);
    if (trainer.can(Action::retry) || trainer.workout().mode == Mode::rush) return;
    if (!trainer.solved()) {
        if (is_run(trainer.workout().mode) && !trainer.counted()) return;
        divider(ui, column, ui.compact ? 6 : 12);
        return draw_hints(ui, column, trainer.hints());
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
        draw_goal(ui, rect.cut_top(2 * ui.title_font().line, ui.gap()), trainer);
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
