#include <ranges>

#include "activity/puzzle_activity.hpp"
#include "gui/screens/parts/common.hpp"
#include "gui/screens/parts/exercise_parts.hpp"
#include "gui/screens/parts/onward.hpp"
#include "gui/screens/parts/training_cards.hpp"

namespace millwright::gui {
namespace {

// Also those from before a break.
int placement_answers(const PuzzleActivity& test) {
    return PlacementTest::puzzles - test.length().value_or(0) + static_cast<int>(test.tried().size());
}

// The mode, and how far the learner has come in it.
void draw_standing(Ui& ui, Column& column, const PuzzleActivity& trainer, Session& session, Navigator& navigator) {
    const Mode mode = trainer.workout().mode;
    const History& history = session.profile().puzzles.history();
    Rect head = column.take(22, 8);
    const int seconds = trainer.seconds_left();
    const auto change = trainer.finished() ? std::nullopt : trainer.rating_change();
    const std::string standing =
        mode == Mode::rush        ? say("puzzle.rush", {{"solved", trainer.workout().run},
                                                        {"count", trainer.lives_left()},
                                                        {"minutes", seconds / 60},
                                                        {"seconds", std::to_string(100 + seconds % 60).substr(1)}})
        : mode == Mode::placement ? say("ui.of", {{"number", placement_answers(trainer) + (trainer.counted() ? 0 : 1)},
                                                  {"all", PlacementTest::puzzles}})
        : mode == Mode::streak    ? say("puzzle.streak", {{"number", trainer.workout().run}})
        : history.curve().empty() ? ""
                                  : say("puzzle.your-rating", {{"rating", history.shown_rating()}}) +
                                        (change.value_or(0) != 0 ? " (" + signed_points(*change) + ")" : "");
    head.w -= ui.label(head, standing, type::secondary.medium(), ui.palette.text, Align::right) + 8;
    if (back_link(ui, head, trainer.title())) navigator.open(Page::puzzles);
    const auto results = trainer.tried() | std::views::transform(&PuzzleActivity::Tried::success);
    if (mode == Mode::placement)
        progress_bar(ui, column.take(7), static_cast<float>(placement_answers(trainer)) / PlacementTest::puzzles);
    else if (trainer.length())
        result_segments(ui, column.take(7), std::ranges::to<std::vector>(results), *trainer.length());
    if (mode == Mode::rush) progress_bar(ui, column.take(7), static_cast<float>(seconds) / rush_seconds);
    column.y += ui.gap();
}

// In place of the board. Each opens in Explore.
void draw_tried(Ui& ui, Rect rect, const PuzzleActivity& trainer, Navigator& navigator) {
    constexpr std::size_t most_shown = 16;
    const auto tried = std::span(trainer.tried()).last(std::min(trainer.tried().size(), most_shown));
    const int count = static_cast<int>(tried.size()), across = count <= 4 ? 2 : count <= 12 ? 3 : 4;
    const int down = (count + across - 1) / across;
    const float pitch = std::min(rect.w / static_cast<float>(across), rect.h / static_cast<float>(down));
    rect = Rect::around(rect.centre(), pitch * static_cast<float>(across), pitch * static_cast<float>(down));
    Rect row;
    for (int i = 0; const auto& [puzzle, success] : tried) {
        if (i % across == 0) row = rect.cut_top(pitch);
        const Rect cell = row.cut_left(pitch).inset(3);
        const Moves line = puzzle.line.empty() ? Moves{puzzle.answers.front()} : puzzle.line;
        if (list_row(ui, "tried." + std::to_string(i++), cell).clicked) show_line(navigator, {puzzle.position, line});
        const BoardPainter painter(ui, cell.inset(4));
        painter.wood();
        painter.men(puzzle.position);
        painter.small_move(line.front(), ink::guide);
        result_badge(ui, cell.centre(), std::min(16.F, 0.08F * pitch), success == Success::solved);
    }
}

void draw_workout_ending(Ui& ui, Rect rect, const PuzzleActivity& trainer, const Onward& onward, Session& session,
                         Navigator& navigator) {
    const Mode mode = trainer.workout().mode;
    if (mode == Mode::placement) {
        if (button(ui, rect.cut_bottom(ui.button_height(), 10), "today.see", Look::filled, Icon::forward))
            navigator.open(Page::home);
    } else if (onward.leads() && !is_run(mode)) {
        onward.draw(ui, rect, session.content(), navigator);
    } else {
        const Rect buttons = rect.cut_bottom(ui.button_height(), 10);
        if (button(ui, buttons.column(0, 2, 10), "home.play")) navigator.open(Page::play);
        if (button(ui, buttons.column(1, 2, 10), is_run(mode) ? "puzzle.again" : "puzzle.more", Look::filled))
            open_puzzles(navigator, is_run(mode) ? mode : Mode::rated);
    }
    ui.scrolling("ending", rect, [&](Column& column) {
        feedback_card(ui, column, trainer.ending());
        if (mode == Mode::placement) ui.text(column, say("placement.estimate"), type::body, ui.palette.secondary, 12);
        if (!trainer.tried().empty())
            ui.text(column, say("puzzle.tried"), type::secondary, ui.palette.secondary, ui.gap());
        if (mode != Mode::placement)
            rating_card(ui, column, session.profile().puzzles.history(), session.services().now());
    });
}

void draw_body(Ui& ui, Column& column, PuzzleActivity& trainer, Navigator& navigator) {
    const Puzzle& puzzle = trainer.puzzle();
    feedback_card(ui, column, trainer.feedback());
    if (!ui.letters.is_on())
        ui.text(column, numbered_line(trainer.exercise().line()), type::body.medium(), ui.palette.text, 8);
    if (trainer.workout().mode == Mode::placement)
        return ui.text(column, trainer.tried().empty() ? say("placement.how") : "", type::secondary,
                       ui.palette.secondary);
    if (trainer.can(Action::retry) || trainer.workout().mode == Mode::rush) return;
    if (const Moves offered = trainer.offered(); !offered.empty() && !trainer.solved()) {
        const Rect row = column.take(ui.button_height());
        for (int i = 0; i < 2; ++i)
            if (button(ui, row.column(i, 2, 10),
                       Button{"offered." + std::to_string(i), ui.letters.reworded(pretty(offered[i]))}))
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
    if (puzzle.rating > 0 && !ui.simple) facts.push_back(say("puzzle.rating", {{"rating", puzzle.rating}}));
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
        : trainer_(session.services(), session.shelf().content(), std::move(workout)), onward_(session.services()) {}

    Activity* activity() override { return &trainer_; }
    bool is_over() const override { return trainer_.finished(); }
    bool suits_letters() const override { return true; }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        PuzzleActivity& trainer = trainer_;
        trainer.tell_last_move(!ui.letters.is_on());
        const StageLayout layout(ui, area);
        const BoardView view = trainer.board();
        const Side side = trainer.finished() ? Side::white : trainer.puzzle().position.to_move();
        if (trainer.finished() && !trainer.tried().empty())
            draw_tried(ui, {layout.board.x, layout.panel.y, layout.board.w, layout.panel.h}, trainer, navigator);
        else
            stage_.draw(ui, layout, view, {learner_and_opponent(side), !view.legal.empty()}).send_to(trainer);
        chime_.follow(ui, !trainer.finished() && trainer.solved());

        Rect rect = panel(ui, layout.panel);
        Column head(rect);
        draw_standing(ui, head, trainer, session, navigator);
        rect.cut_top(head.y - rect.y);
        if (trainer.finished())
            draw_workout_ending(ui, rect, trainer, onward_, session, navigator);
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
        const bool is_last = trainer.length() && std::ssize(trainer.tried()) >= *trainer.length();
        const ActionButton give_up{Action::skip, Look::outlined, say("test.pass"), Icon::none};
        // In the test the two lie apart, so that a double click gives up nothing.
        const bool is_test = trainer.workout().mode == Mode::placement;
        if (trainer.can(Action::next))
            action_row(ui, is_test ? buttons.column(1, 2, 10) : buttons, trainer,
                       {{Action::next, Look::filled, say(is_last ? "action.next" : "puzzle.next")}});
        else if (trainer.can(Action::retry))
            action_row(ui, buttons, trainer,
                       {{Action::retry, Look::filled}, is_test ? give_up : ActionButton{Action::skip}});
        else if (is_test)
            action_row(ui, buttons.column(0, 2, 10), trainer, {give_up});
        else
            action_row(ui, buttons, trainer, {{Action::hint}, {Action::skip}});
    }

    PuzzleActivity trainer_;
    Onward onward_;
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
