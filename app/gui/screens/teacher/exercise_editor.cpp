#include "authoring/own_exercise.hpp"
#include "gui/board/diagram.hpp"
#include "gui/board/stage.hpp"
#include "gui/screens/train/exercise_parts.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/choices.hpp"
#include "gui/widgets/text_field.hpp"
#include "notation/notation.hpp"
#include "support/unicode.hpp"

namespace millwright::gui {
namespace {

class ExerciseEditor final : public Screen {
public:
    ExerciseEditor(Navigator& way, const Position& position)
        : Screen(way), draft_{.position = position.afresh(), .goal = Moves()} {
        if (const auto own = own_lessons(content(), session.data_folder()); !own.empty()) title_ = own.back()->title;
        weighing_.start(session.services().executor,
                        [start = draft_.position, tables = session.services().tables](const std::stop_token& stop) {
                            return exercise_choices(start, *tables, stop);
                        });
    }

    bool is_busy() const override { return weighing_.pending() || saving_.pending(); }
    bool is_over() const override { return is_saved_; }

    void update(const News&) override {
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

    PageLayout view(const Presentation& presentation) override {
        BoardView view = BoardView::of(Game(draft_.position), std::holds_alternative<Moves>(draft_.goal) && !is_saved_);
        view.announcement = view.legal.empty() ? "" : say("exercise.play-them");
        view.values = view.legal.empty() ? MoveValues() : choices_.values;
        for (const Move move : answers()) view.marks.arrows.push_back({move, draft_.position.to_move()});
        const Lesson* lesson = chosen_lesson();
        const Item ways_on = shared_row({button(
                                             "exercise.try", [this, lesson] { open_lesson(navigator, *lesson); },
                                             Look::outlined, Icon::book, lesson != nullptr),
                                         button("explore.done", navigator.opener(Page::explore), Look::filled)});
        return BoardPage{
            stage_.show(view, presentation, {.shows_turn = true},
                        [this](const BoardEvent& event) { list_or_unlist(event.move); }),
            {.head = {screen_heading(say("exercise.title"), title_of(Page::explore), navigator.opener(Page::explore))},
             .body = {is_saved_ ? Item() : form(), outcome_ ? fresh_feedback(*outcome_) : Item(),
                      lesson ? steps_of(*lesson) : Item()},
             .actions = {is_saved_
                             ? ways_on
                             : button("exercise.save", [this] { save(); }, Look::filled, Icon::none, !is_busy())}}};
    }

private:
    using Goal = decltype(ExerciseDraft::goal);

    void list_or_unlist(Move move) {
        Moves* moves = std::get_if<Moves>(&draft_.goal);
        if (!moves || !move.exists()) return;
        if (std::erase(*moves, move) == 0) moves->push_back(move);
        outcome_.reset();
    }

    Moves answers() const {
        constexpr std::size_t most_drawn = 4;
        if (const auto* moves = std::get_if<Moves>(&draft_.goal)) return *moves;
        const Moves all =
            std::holds_alternative<Value>(draft_.goal) ? keeping_moves(choices_.values) : choices_.target_answers;
        return all.size() <= most_drawn ? all : Moves();
    }

    Item goal_row(const Goal& goal, std::string words) {
        const bool is_chosen = goal.index() == draft_.goal.index();
        return pressable({.name = "goal." + std::to_string(goal.index()), .is_selected = is_chosen, .padding = 6},
                         row({radio_mark(is_chosen), text(std::move(words), style::detail).filling()}),
                         [this, goal, is_chosen] {
                             if (is_chosen) return;
                             draft_.goal = goal;
                             outcome_.reset();
                         });
    }

    static Item titled_field(Key key, Key placeholder, std::string& value) {
        TextField field = field_for(placeholder, value);
        field.name = key.name();
        return stack({text(say(key), style::caption.medium()), text_field(field)}, Gap::tight);
    }

    Item form() {
        const Moves right = answers();
        Items lessons;
        for (const Lesson* own : own_lessons(content(), session.data_folder()))
            if (own->title != title_)
                lessons.push_back(pressable({"own." + own->id}, label(own->title, style::detail),
                                            [this, own] { title_ = own->title; }));
        return stack(
            {stack({text(say("exercise.goal"), style::caption.medium()),
                    choices_.target ? goal_row(*choices_.target, usual_task({.goal = *choices_.target})) : Item(),
                    choices_.value ? goal_row(*choices_.value, usual_task({.goal = *choices_.value})) : Item(),
                    goal_row(Moves(), say("exercise.listed")),
                    text(right.empty()
                             ? ""
                             : say("exercise.answers", {{"moves", listed(to_texts(right), Conjunction::either)}}),
                         style::detail.accented()),
                    text(choices_.values.empty() && !is_busy() ? say("exercise.unchecked") : "", style::note)},
                   Gap::tight),
             titled_field("exercise.task", "exercise.optional", draft_.task),
             titled_field("exercise.hint", "exercise.optional", draft_.hint),
             titled_field("exercise.success", "exercise.optional", draft_.success),
             titled_field("exercise.lesson", "exercise.lesson-hint", title_), stack(std::move(lessons), Gap::none)});
    }

    const Lesson* chosen_lesson() const {
        for (const Lesson* own : own_lessons(content(), session.data_folder()))
            if (folded(own->title) == folded(title_)) return own;
        return nullptr;
    }

    // The first press only asks.
    void press_delete(const Lesson& lesson, int number) {
        if (std::exchange(deleting_, number) != number) return;
        deleting_.reset();
        const auto kept = delete_step(lesson, number);
        outcome_ = kept ? Feedback{Tone::plain, say("exercise.deleted"),
                                   say("exercise.deleted-text", {{"file", kept->string()}})}
                        : Feedback{Tone::wrong, say("exercise.not-saved"), kept.error().message};
    }

    Item steps_of(const Lesson& lesson) {
        Items rows{text(say("exercise.steps", {{"title", lesson.title}}), style::caption.medium())};
        for (int number = 0; number < std::ssize(lesson.steps); ++number) {
            const Step& step = lesson.steps[number];
            const bool is_asking = deleting_ == number;
            rows.push_back(
                row({diagram({step.position()}).exactly(72),
                     text(say("exercise.step", {{"number", number + 1}, {"task", step.asks() ? step.task : step.text}}),
                          style::detail)
                         .filling(),
                     button({"delete." + std::to_string(number),
                             say(is_asking ? "exercise.really-delete"_key : "exercise.delete"_key), Icon::none,
                             is_asking ? Look::outlined : Look::bare},
                            [this, &lesson, number] { press_delete(lesson, number); })}));
        }
        return stack(std::move(rows));
    }

    void save() {
        saving_.start(session.services().executor, [draft = draft_, title = title_, folder = session.data_folder(),
                                                    all = session.content_keeper().content(),
                                                    tables = session.services().tables](const std::stop_token& stop) {
            return save_exercise(draft, title, *all, folder, *tables, stop);
        });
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
};

}  // namespace

void open_exercise_editor(Navigator& navigator, const Position& position) {
    navigator.request([position](Pages& pages) { pages.show_on<ExerciseEditor>(pages.page(), position); });
}

}  // namespace millwright::gui
