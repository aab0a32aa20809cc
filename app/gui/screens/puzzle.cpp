#include "gui/screens/screen.hpp"

namespace millwright::gui {
namespace {

void draw_hints(Ui& ui, Column& column, const std::vector<std::string>& given) {
    const Palette& palette = ui.palette;
    ui.text(column, say("puzzle.hints"), type::subheading, palette.text, 8);
    for (int i = 0; i < hint_steps; ++i) {
        const bool used = i < std::ssize(given);
        const Vec centre{column.x + 13, column.y + 17};
        const std::string number = std::to_string(i + 1);
        used ? ui.disc(centre, 13, palette.accent) : ui.ring(centre, 12, palette.faint, 1.3F);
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
        words.push_back((i % 2 ? "" : std::to_string(i / 2 + 1) + ". ") + to_text(line[i]));
    return joined(words, "  ");
}

class PuzzleScreen final : public Screen {
public:
    void draw(Ui& ui, Rect area, Desk& desk) override {
        if (!desk.puzzles)
            return void(ui.label(area, say("puzzle.none"), type::lesson, ui.palette.secondary, Align::centre));
        PuzzleActivity& trainer = *desk.puzzles;
        const StageLayout layout(ui, area);
        const BoardView view = trainer.board();
        stage_.draw(ui, layout, view, {learner_and_opponent(trainer.puzzle().position.to_move()), !view.legal.empty()})
            .send_to(trainer);

        Rect rect = panel(ui, layout.panel);
        const int all = static_cast<int>(desk.content.puzzles.size());
        const Rect head = rect.cut_top(22, 8);
        ui.label(head, say("puzzle.number", {{"number", trainer.number()}, {"all", all}}), type::secondary,
                 ui.palette.secondary);
        ui.label(head, say("puzzle.rating", {{"rating", trainer.puzzle().rating}}), type::secondary,
                 ui.palette.secondary, Align::right);
        progress_bar(ui, rect.cut_top(6, ui.gap()),
                     static_cast<float>(count_solved(desk.content.puzzles, desk.profile)) / all);
        Rect goal = rect.cut_top(2 * ui.title_font().line, ui.gap());
        draw_man(ui, goal.cut_left(50, 16).centre(), 24, trainer.puzzle().position.to_move());
        const float height =
            ui.title_font().line * ui.wrapped(trainer.goal_text(), ui.title_font(), goal.w - 30).size();
        ui.paragraph({goal.x, goal.centre().y - height / 2, goal.w - 30, 0}, trainer.goal_text(), ui.title_font(),
                     ui.palette.text);

        const Rect buttons = rect.cut_bottom(ui.button_height(), 10);
        ui.scrolling("puzzle", rect, [&](Column& column) { draw_body(ui, column, trainer); });
        if (trainer.solved())
            action_row(ui, buttons, trainer, {{Action::next, Look::filled, say("puzzle.next")}});
        else if (trainer.can(Action::retry))
            action_row(ui, buttons, trainer, {{Action::retry, Look::filled}, {Action::skip}});
        else
            action_row(ui, buttons, trainer, {{Action::hint}, {Action::skip}});
    }

private:
    static void draw_body(Ui& ui, Column& column, const PuzzleActivity& trainer) {
        const Puzzle& puzzle = trainer.puzzle();
        const std::string last = puzzle.last_move.exists()
                                     ? say("puzzle.last-move", {{"side", name(opponent(puzzle.position.to_move()))},
                                                                {"move", to_text(puzzle.last_move)}})
                                     : "";
        feedback_card(ui, column,
                      trainer.feedback().value_or(
                          Feedback{Tone::plain, say("play.your-move"),
                                   joined(std::array{last, say_of("puzzle.aim", aim_names[puzzle.goal.aim],
                                                                  {{"count", puzzle.goal.moves}})})}));
        ui.text(column, numbered(trainer.exercise().line()), type::body.medium(), ui.palette.text, 8);
        if (trainer.can(Action::retry)) return;
        divider(ui, column, ui.compact ? 6 : 12);
        if (!trainer.solved()) return draw_hints(ui, column, trainer.hints());
        std::vector<std::string> themes;
        for (const std::string& theme : puzzle.themes) themes.push_back(theme_name(theme));
        ui.text(column, say("puzzle.themes", {{"themes", listed(themes)}}), type::secondary, ui.palette.secondary);
    }

    Stage stage_;
};

}  // namespace

std::unique_ptr<Screen> make_puzzle_screen() { return std::make_unique<PuzzleScreen>(); }

}  // namespace millwright::gui
