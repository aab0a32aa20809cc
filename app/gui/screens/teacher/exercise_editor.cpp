#include "authoring/own_exercise.hpp"
#include "gui/board/stage.hpp"
#include "gui/screens/study/position_tools.hpp"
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
        : ExerciseEditor(way, ExerciseDraft{position.afresh(), std::monostate()}, std::nullopt) {
        if (const auto own = own_lessons(content(), session.data_folder()); !own.empty()) title_ = own.back()->title;
    }
    ExerciseEditor(Navigator& way, const Lesson& lesson, int step)
        : ExerciseEditor(way, ExerciseDraft::of(lesson.steps[step]), Original{lesson, step}) {}

    void set_up() {
        setup_.emplace(session.services(), Cursor(Game(draft_.position), 0));
        setup_->begin_setup();
    }

    Activity* activity() override { return setup_ ? &*setup_ : nullptr; }
    bool is_busy() const override { return weighing_.pending() || saving_.pending(); }
    bool is_over() const override { return is_saved_; }

    void update(const News&) override {
        if (setup_ && setup_->state() != ExploreActivity::State::setting_up) take_the_setup();
        if (auto choices = weighing_.take()) {
            choices_ = *std::move(choices);
            if (!std::ranges::contains(offered(), draft_.goal) && !is_as_it_was()) draft_.goal = offered().front();
        }
        const auto file = saving_.take();
        if (!file) return;
        is_saved_ = file->has_value();
        if (is_saved_ && original_) return open_own_lessons(navigator);
        outcome_ = is_saved_
                       ? Feedback{Tone::right, say("exercise.saved"), say("exercise.saved-text", {{"title", title_}})}
                       : Feedback{Tone::wrong, say("exercise.not-saved"), file->error().message};
    }

    PageLayout view(const Presentation& presentation) override {
        if (setup_) return BoardPage{stage_.show(*setup_, presentation, {.shows_turn = true}), setup_panel(*setup_)};
        BoardView view = BoardView::of(Game(draft_.position), std::holds_alternative<Moves>(draft_.goal) && !is_saved_);
        view.announcement = view.legal.empty() ? "" : say("exercise.play-them");
        view.values = view.legal.empty() ? MoveValues() : choices_.values;
        for (const Move move : drawn_answers()) view.marks.arrows.push_back({move, draft_.position.to_move()});
        const Lesson* lesson = chosen_lesson();
        const Item ways_on = shared_row(
            {button(
                 "exercise.try", [this, lesson] { open_lesson(navigator, *lesson); }, Look::outlined, Icon::book,
                 lesson != nullptr),
             button("own.title", [this] { with_the_pin(navigator, [this] { open_own_lessons(navigator); }); })});
        const Item heading = screen_heading(say(original_ ? "own.edit"_key : "exercise.title"_key), say("line.back"),
                                            [this] { leave(); });
        return BoardPage{
            stage_.show(view, presentation, {.shows_turn = true},
                        [this](const BoardEvent& event) { list_or_unlist(event.move); }),
            {.head = {heading},
             .body = {is_saved_ ? Item() : form(), outcome_ ? fresh_feedback(*outcome_) : Item()},
             .tools = {is_saved_ ? ways_on : Item()},
             .actions = {is_saved_
                             ? button(
                                   "own.another", [this] { begin_exercise(navigator); }, Look::filled)
                             : button("exercise.save", [this] { save(); }, Look::filled, Icon::none, !is_busy())}}};
    }

private:
    using Goal = ExerciseDraft::Goal;
    struct Original {
        Lesson lesson;
        int step;
    };

    ExerciseEditor(Navigator& way, ExerciseDraft draft, std::optional<Original> original)
        : Screen(way), draft_(std::move(draft)), original_(std::move(original)) {
        weigh();
    }

    bool is_as_it_was() const {
        return original_ && original_->lesson.steps[original_->step].position() == draft_.position;
    }

    void take_the_setup() {
        const Position position = setup_->cursor().position();
        setup_.reset();
        if (position == Position() && !original_) return leave();
        if (std::exchange(draft_.position, position) == position) return;
        if (std::holds_alternative<Moves>(draft_.goal)) draft_.goal = Moves();
        choices_ = {};
        weigh();
    }

    void leave() {
        const Page page = navigator.pages().page();
        page == Page::learners ? open_own_lessons(navigator) : navigator.open(page);
    }

    void weigh() {
        weighing_.start(session.services().executor,
                        [start = draft_.position, tables = session.services().tables](const std::stop_token& stop) {
                            return exercise_choices(start, *tables, stop);
                        });
    }

    void list_or_unlist(Move move) {
        Moves* moves = std::get_if<Moves>(&draft_.goal);
        if (!moves || !move.exists()) return;
        if (std::erase(*moves, move) == 0) moves->push_back(move);
        outcome_.reset();
    }

    Moves drawn_answers() const {
        constexpr std::size_t most_drawn = 4;
        const Moves all = draft_.answers(choices_);
        return all.size() <= most_drawn || std::holds_alternative<Moves>(draft_.goal) ? all : Moves();
    }

    Item goal_row(const Goal& goal) {
        const auto* pattern = std::get_if<Pattern>(&goal);
        const bool is_listed = std::holds_alternative<Moves>(goal);
        const bool is_chosen = is_listed ? goal.index() == draft_.goal.index() : goal == draft_.goal;
        const std::string words = is_listed                                      ? say("exercise.listed")
                                  : std::holds_alternative<std::monostate>(goal) ? say("exercise.as-written")
                                                                                 : usual_task({.goal = goal});
        return pressable(
            {.name = "goal." + (pattern ? std::string(pattern_names[*pattern]) : std::to_string(goal.index())),
             .is_selected = is_chosen,
             .padding = 4},
            row({radio_mark(is_chosen), text(words, style::detail).filling()}), [this, goal, is_chosen] {
                if (is_chosen) return;
                draft_.goal = goal;
                outcome_.reset();
            });
    }

    std::vector<Goal> offered() const {
        std::vector<Goal> all;
        if (choices_.target) all.emplace_back(*choices_.target);
        if (choices_.value) all.emplace_back(*choices_.value);
        all.append_range(choices_.patterns);
        // A goal that was written in the file stays on offer.
        if (const Goal written =
                is_as_it_was() ? ExerciseDraft::of(original_->lesson.steps[original_->step]).goal : Moves();
            !std::holds_alternative<Moves>(written) && !std::ranges::contains(all, written))
            all.push_back(written);
        all.emplace_back(Moves());
        return all;
    }

    Item goals() {
        Items rows{row({text(say("exercise.goal"), style::caption.medium()).filling(),
                        link("exercise.position", [this] { set_up(); })})};
        for (const Goal& goal : offered()) rows.push_back(goal_row(goal));
        const Moves right = drawn_answers();
        rows.push_back(text(
            right.empty() ? "" : say("exercise.answers", {{"moves", listed(to_texts(right), Conjunction::either)}}),
            style::detail.accented()));
        if (choices_.values.empty() && !is_busy()) rows.push_back(text(say("exercise.unchecked"), style::note));
        if (!choices_.values.empty() && std::holds_alternative<Moves>(draft_.goal))
            rows.push_back(text(say("exercise.marks"), style::note));
        return stack(std::move(rows), Gap::tight);
    }

    // It stands before the fields, so that nobody fills them in and learns this afterwards.
    Item warning() const {
        const Moves unsound = draft_.unsound_answers(choices_);
        if (unsound.empty()) return {};
        const bool is_won = best_value(choices_.values) == Value::win;
        return fresh_feedback({Tone::wrong, say("exercise.pattern-title"),
                               say(is_won ? "exercise.lets-slip"_key : "exercise.loses"_key,
                                   {{"moves", listed(to_texts(unsound))}, {"count", unsound.size()}})});
    }

    static Item titled_field(Key key, Key placeholder, std::string& value) {
        TextField field = field_for(placeholder, value);
        field.name = key.name();
        return titled(say(key), text_field(field));
    }

    Item lesson_field() {
        Items rows{titled_field("exercise.lesson", "exercise.lesson-hint", title_)};
        for (const Lesson* own : own_lessons(content(), session.data_folder()))
            if (own->title != title_)
                rows.push_back(pressable({"own." + own->id}, label(own->title, style::detail),
                                         [this, title = own->title] { title_ = title; }));
        return stack(std::move(rows), Gap::none);
    }

    Item form() {
        return stack({goals(), warning(), original_ ? Item() : lesson_field(),
                      titled_field("exercise.task", "exercise.optional", draft_.task),
                      titled_field("exercise.hint", "exercise.optional", draft_.hint),
                      titled_field("exercise.success", "exercise.optional", draft_.success)});
    }

    const Lesson* chosen_lesson() const {
        for (const Lesson* own : own_lessons(content(), session.data_folder()))
            if (folded(own->title) == folded(title_)) return own;
        return nullptr;
    }

    void save() {
        saving_.start(session.services().executor,
                      [draft = draft_, title = title_, original = original_, folder = session.data_folder(),
                       all = session.content_keeper().content(),
                       tables = session.services().tables](const std::stop_token& stop) {
                          if (original) return revise_step(original->lesson, original->step, draft, *tables, stop);
                          return save_exercise(draft, title, *all, folder, *tables, stop);
                      });
    }

    ExerciseDraft draft_;
    std::optional<ExploreActivity> setup_;  // while the position is set up
    std::optional<Original> original_;      // if a step is being changed
    ExerciseChoices choices_;
    std::string title_;
    std::optional<Feedback> outcome_;
    bool is_saved_ = false;
    Task<ExerciseChoices> weighing_;
    Task<Result<Path>> saving_;
    Stage stage_;
};

}  // namespace

void begin_exercise(Navigator& navigator) {
    navigator.request([](Pages& pages) {
        pages.show_on<ExerciseEditor>(pages.page(), Position());
        dynamic_cast<ExerciseEditor&>(pages.in_view()).set_up();
    });
}

void edit_exercise(Navigator& navigator, const Lesson& lesson, int step) {
    navigator.request([lesson, step](Pages& pages) { pages.show_on<ExerciseEditor>(pages.page(), lesson, step); });
}

void open_exercise_editor(Navigator& navigator, const Position& position) {
    navigator.request([position](Pages& pages) { pages.show_on<ExerciseEditor>(pages.page(), position); });
}

}  // namespace millwright::gui
