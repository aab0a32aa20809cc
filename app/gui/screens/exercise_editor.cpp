#include "gui/screens/parts/common.hpp"
#include "gui/widgets/text_field.hpp"
#include "notation/notation.hpp"
#include "support/unicode.hpp"
#include "training/own_exercise.hpp"

namespace millwright::gui {
namespace {

class ExerciseEditor final : public Screen {
public:
    ExerciseEditor(Session& session, const Position& position)
        : draft_{.position = position.afresh(), .goal = Moves()} {
        if (const auto own = own_lessons(session.content(), session.data_folder()); !own.empty())
            title_ = own.back()->title;
        weighing_.start(session.services().executor,
                        [start = draft_.position, tables = session.services().tables](const std::stop_token& stop) {
                            return exercise_choices(start, *tables, stop);
                        });
    }

    bool is_busy() const override { return weighing_.pending() || saving_.pending(); }
    bool is_over() const override { return is_saved_; }

    void follow(const News&, Session&, Navigator&) override {
        if (auto choices = weighing_.take()) {
            choices_ = *std::move(choices);
            if (choices_.value) draft_.goal = *choices_.value;
            if (choices_.target) draft_.goal = *choices_.target;
        }
        const auto file = saving_.take();
        if (!file) return;
        is_saved_ = file->has_value();
        outcome_ = is_saved_ ? Feedback{Tone::right, say("exercise.saved"),
                                        say("exercise.saved-text", {{"title", title_}, {"file", (*file)->string()}})}
                             : Feedback{Tone::wrong, say("exercise.not-saved"), file->error().message};
    }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        const StageLayout layout(ui, area);
        Moves* listed_moves = std::get_if<Moves>(&draft_.goal);
        BoardView view = BoardView::of(Game(draft_.position), listed_moves && !is_saved_);
        view.announcement = view.legal.empty() ? "" : say("exercise.play-them");
        view.values = view.legal.empty() ? MoveValues() : choices_.values;
        for (const Move move : answers()) view.marks.arrows.push_back({move, draft_.position.to_move()});
        if (const Move move = stage_.draw(ui, layout, view, {}).move; move.exists() && listed_moves) {
            if (std::erase(*listed_moves, move) == 0) listed_moves->push_back(move);
            outcome_.reset();
        }

        Rect rect = panel(ui, layout.panel);
        if (screen_heading(ui, rect.cut_top(30, 8), say("exercise.title"), title_of(Page::explore)))
            navigator.open(Page::explore);
        const Rect buttons = rect.cut_bottom(ui.button_height(), 10);
        ui.scrolling("exercise", rect, [&](Column& column) {
            if (!is_saved_) draw_form(ui, column, session);
            if (outcome_) spotlight_.follow(ui, feedback_card(ui, column, *outcome_), outcome_->text);
            if (const Lesson* lesson = chosen_lesson(session)) draw_steps(ui, column, *lesson);
        });
        is_saved_ ? draw_ways_on(ui, buttons, session, navigator) : draw_save(ui, buttons, session);
    }

private:
    Moves answers() const {
        constexpr std::size_t most_drawn = 4;
        if (const auto* moves = std::get_if<Moves>(&draft_.goal)) return *moves;
        const Moves all =
            std::holds_alternative<Value>(draft_.goal) ? keeping_moves(choices_.values) : choices_.target_answers;
        return all.size() <= most_drawn ? all : Moves();
    }

    void draw_goal(Ui& ui, Column& column, const decltype(ExerciseDraft::goal)& goal, const std::string& words) {
        const bool is_chosen = goal.index() == draft_.goal.index();
        const float height = ui.height_of(words, type::secondary, column.w - 44);
        Rect row = column.take(height + 12, 4);
        if (list_row(ui, "goal." + std::to_string(goal.index()), row, is_chosen).clicked && !is_chosen) {
            draft_.goal = goal;
            outcome_.reset();
        }
        const Vec mark = row.cut_left(36).centre();
        ui.ring(mark, 7, is_chosen ? ui.palette.accent : ui.palette.faint, 1.5F);
        if (is_chosen) ui.disc(mark, 4, ui.palette.accent);
        Column text({row.x, row.y + 6, row.w - 8, 0});
        ui.text(text, words, type::secondary, ui.palette.text);
    }

    void draw_form(Ui& ui, Column& column, Session& session) {
        const auto caption = [&](const std::string& words) {
            ui.text(column, words, type::caption.medium(), ui.palette.secondary, 4);
        };
        caption(say("exercise.goal"));
        if (const auto target = choices_.target) draw_goal(ui, column, *target, usual_task({.goal = *target}));
        if (const auto value = choices_.value) draw_goal(ui, column, *value, usual_task({.goal = *value}));
        draw_goal(ui, column, Moves(), say("exercise.listed"));
        const Moves right = answers();
        if (!right.empty())
            ui.text(column, say("exercise.answers", {{"moves", listed(to_texts(right), Conjunction::either)}}),
                    type::secondary, ui.palette.accent);
        if (choices_.values.empty() && !is_busy())
            ui.text(column, say("exercise.unchecked"), type::secondary, ui.palette.secondary);
        column.y += 8;
        caption(say("exercise.task"));
        text_field(ui, column.take(36, 8), {"exercise.task", say("exercise.optional")}, draft_.task);
        caption(say("exercise.hint"));
        text_field(ui, column.take(36, 8), {"exercise.hint", say("exercise.optional")}, draft_.hint);
        caption(say("exercise.success"));
        text_field(ui, column.take(36, 8), {"exercise.success", say("exercise.optional")}, draft_.success);
        caption(say("exercise.lesson"));
        text_field(ui, column.take(36, 4), {"exercise.lesson", say("exercise.lesson-hint")}, title_);
        for (const Lesson* own : own_lessons(session.content(), session.data_folder())) {
            if (own->title == title_) continue;
            const Rect row = column.take(28);
            if (list_row(ui, "own." + own->id, row).clicked) title_ = own->title;
            ui.label(row.inset(10, 0), own->title, type::secondary, ui.palette.text);
        }
        column.y += 8;
    }

    const Lesson* chosen_lesson(Session& session) const {
        for (const Lesson* own : own_lessons(session.content(), session.data_folder()))
            if (folded(own->title) == folded(title_)) return own;
        return nullptr;
    }

    void draw_steps(Ui& ui, Column& column, const Lesson& lesson) {
        constexpr float board = 72;
        ui.text(column, say("exercise.steps", {{"title", lesson.title}}), type::caption.medium(), ui.palette.secondary,
                4);
        for (int number = 0; number < std::ssize(lesson.steps); ++number) {
            const Step& step = lesson.steps[number];
            Rect row{column.x, column.y, column.w, board};
            const BoardPainter painter(ui, row.cut_left(board, 10));
            painter.wood();
            painter.men(step.position());
            const bool is_asking = deleting_ == number;
            const bool pressed = button(
                ui, row.cut_right(100, 8).inset(0, 20),
                {"delete." + std::to_string(number), say(is_asking ? "exercise.really-delete" : "exercise.delete"),
                 Icon::none, is_asking ? Look::outlined : Look::bare});
            Column words(row);
            ui.text(words,
                    say("exercise.step", {{"number", number + 1}, {"task", step.asks() ? step.task : step.text}}),
                    type::secondary, ui.palette.text);
            column.y = std::max(words.y, row.bottom()) + 8;
            if (pressed) deleting_ = is_asking ? std::nullopt : std::optional(number);
            if (!pressed || !is_asking) continue;
            const auto kept = delete_step(lesson, number);
            outcome_ = kept ? Feedback{Tone::plain, say("exercise.deleted"),
                                       say("exercise.deleted-text", {{"file", kept->string()}})}
                            : Feedback{Tone::wrong, say("exercise.not-saved"), kept.error().message};
        }
    }

    void draw_save(Ui& ui, Rect rect, Session& session) {
        if (!button(ui, rect, {"exercise.save", say("exercise.save"), Icon::none, Look::filled, !is_busy()})) return;
        saving_.start(session.services().executor, [draft = draft_, title = title_, folder = session.data_folder(),
                                                    content = session.shelf().content(),
                                                    tables = session.services().tables](const std::stop_token& stop) {
            return save_exercise(draft, title, *content, folder, *tables, stop);
        });
    }

    void draw_ways_on(Ui& ui, Rect row, Session& session, Navigator& navigator) const {
        const Lesson* lesson = chosen_lesson(session);
        if (button(ui, row.column(0, 2, 8),
                   {"exercise.try", say("exercise.try"), Icon::book, Look::outlined, lesson != nullptr}))
            open_lesson(navigator, *lesson);
        if (button(ui, row.column(1, 2, 8), "explore.done", Look::filled)) navigator.open(Page::explore);
    }

    ExerciseDraft draft_;
    ExerciseChoices choices_;
    std::string title_;
    std::optional<Feedback> outcome_;
    bool is_saved_ = false;
    std::optional<int> deleting_;
    Task<ExerciseChoices> weighing_;
    Task<Result<Path>> saving_;
    Stage stage_;
    Spotlight spotlight_;
};

}  // namespace

void open_exercise_editor(Navigator& navigator, const Position& position) {
    navigator.request([position](Pages& pages) {
        pages.open_on(pages.page(), std::make_unique<ExerciseEditor>(pages.session(), position));
    });
}

}  // namespace millwright::gui
