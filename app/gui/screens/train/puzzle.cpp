#include "activity/train/puzzle_activity.hpp"
#include "gui/board/diagram.hpp"
#include "gui/board/stage.hpp"
#include "gui/screens/home/onward.hpp"
#include "gui/screens/train/exercise_parts.hpp"
#include "gui/screens/train/training_cards.hpp"
#include "gui/widgets/browser_parts.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/meters.hpp"
#include "path/course.hpp"

namespace millwright::gui {
namespace {

// Also those from before a break.
int placement_answers(const PuzzleActivity& test) {
    return PlacementTest::puzzles - test.length().value_or(0) + static_cast<int>(test.tried().size());
}

std::string standing_in(const PuzzleActivity& trainer, const History& history, bool is_simple) {
    const ModeRules& rules = trainer.rules();
    if (rules.seconds)
        return say("puzzle.rush", {{"solved", trainer.workout().run},
                                   {"count", trainer.lives_left()},
                                   {"minutes", trainer.seconds_left() / 60},
                                   {"seconds", std::to_string(100 + trainer.seconds_left() % 60).substr(1)}});
    if (rules.is_a_run()) return say("puzzle.streak", {{"number", trainer.workout().run}});
    if (rules.is_a_test) {
        const bool is_open = !trainer.finished() && !trainer.counted();
        return say("ui.of",
                   {{"number", placement_answers(trainer) + (is_open ? 1 : 0)}, {"all", PlacementTest::puzzles}});
    }
    if (is_simple || history.curve().empty()) return {};
    const int change = trainer.rating_change().value_or(0);
    return say("puzzle.your-rating", {{"rating", history.shown_rating()}}) +
           (change != 0 ? " (" + signed_points(change) + ")" : "");
}

Item workout_progress(const PuzzleActivity& trainer) {
    if (trainer.rules().is_a_test) return progress_bar(1.0 * placement_answers(trainer) / PlacementTest::puzzles);
    if (trainer.rules().seconds) return progress_bar(1.0 * trainer.seconds_left() / *trainer.rules().seconds);
    if (!trainer.length()) return {};
    std::vector<Segment> parts;
    for (const PuzzleActivity::Tried& tried : trainer.tried())
        parts.push_back(tried.success == Success::solved ? Segment::right : Segment::wrong);
    parts.resize(*trainer.length());
    return segments(std::move(parts));
}

Item puzzle_buttons(PuzzleActivity& trainer) {
    const bool is_last = trainer.length() && std::ssize(trainer.tried()) >= *trainer.length();
    const bool is_test = trainer.rules().is_a_test;
    const ActionButton next{Action::next, Look::filled, say(is_last ? "action.next"_key : "puzzle.next"_key)};
    const ActionButton pass{is_test ? Action::give_up : Action::skip};
    if (trainer.can(Action::retry)) return action_row(trainer, {{Action::retry, Look::filled}, pass});
    // In a test both are always there, so that a double click on one gives up nothing.
    if (is_test) return action_row(trainer, {pass, next});
    return trainer.can(Action::next) ? action_row(trainer, {next}) : action_row(trainer, {{Action::hint}, pass});
}

class PuzzleScreen final : public Screen {
public:
    PuzzleScreen(Navigator& way, Workout workout)
        : Screen(way), trainer_(session.services(), session.content_keeper().content(), std::move(workout)) {}

    Activity* activity() override { return &trainer_; }
    bool is_over() const override { return trainer_.finished(); }
    // Who takes the test says that they are no beginner.
    bool suits_a_child() const override { return !trainer_.rules().is_a_test; }

    PageLayout view(const Presentation& presentation) override {
        const Items head{
            stack({exercise_heading(trainer_.title(), navigator.opener(is_homework() ? Page::home : Page::puzzles),
                                    standing_in(trainer_, profile().puzzles.history(), presentation.is_simple)),
                   workout_progress(trainer_)},
                  Gap::tight)};
        if (trainer_.finished()) return ending(head, presentation);
        const Side side = trainer_.puzzle().position.to_move();
        const BoardParts stage =
            stage_.show(trainer_, presentation, {.players = learner_and_opponent(side), .is_right = trainer_.solved()});
        return BoardPage{stage,
                         {.head = head,
                          .body = {goal_heading(side, trainer_.goal_text(presentation)),
                                   fresh_feedback(trainer_.feedback(presentation)),
                                   trainer_.moment() ? moment_card(*trainer_.moment()) : Item(),
                                   text(presentation.is_simple ? "" : numbered_line(trainer_.exercise().line()),
                                        style::body.medium()),
                                   below_the_feedback(presentation)},
                          .tools = {trainer_.can(Action::remove) && !presentation.is_simple
                                        ? button(trainer_, {Action::remove, Look::bare, say("puzzle.remove")})
                                        : Item()},
                          .actions = {puzzle_buttons(trainer_)},
                          .subject = trainer_.puzzle().id}};
    }

private:
    bool is_homework() const { return trainer_.workout().mode == Mode::assignment; }

    // The learner's own errors are known to no other device.
    Item link_to_it() {
        const std::string& id = trainer_.puzzle().id;
        if (!navigator.browser() || !std::ranges::contains(content().puzzles, id, &Puzzle::id)) return {};
        return link_button(navigator, LinkKind::puzzle, [id] { return id; });
    }

    Item below_the_feedback(const Presentation& presentation) {
        const ModeRules& rules = trainer_.rules();
        if (rules.is_a_test) return text(trainer_.tried().empty() ? say("placement.how") : "", style::note);
        if (presentation.is_simple) {
            const std::vector<std::string> hints = trainer_.hints(presentation);
            return hints.empty() ? Item() : hints_given({hints.back()});
        }
        if (trainer_.can(Action::retry) || rules.seconds) return line_button(navigator, trainer_);
        if (trainer_.solved()) {
            std::vector<std::string> facts;
            for (const Topic& topic : topics_of(trainer_.puzzle())) facts.push_back(topic.name());
            if (trainer_.puzzle().rating > 0)
                facts.push_back(say("puzzle.rating", {{"rating", trainer_.puzzle().rating}}));
            return stack({text(joined(facts, " · "), style::note),
                          shared_row({line_button(navigator, trainer_),
                                      explore_button(navigator, trainer_.exercise().game()), link_to_it()})},
                         Gap::loose);
        }
        Items offers;
        for (const Move move : trainer_.offered())
            offers.push_back(button(Button{"offered." + std::to_string(offers.size()), pretty(move)},
                                    [this, move] { trainer_.play(move); }));
        if (!offers.empty()) return shared_row(std::move(offers));
        return hints_given(trainer_.hints());
    }

    // Each can be played through.
    Item tried_puzzles() {
        constexpr std::size_t most_shown = 16;
        const auto tried = std::span(trainer_.tried()).last(std::min(trainer_.tried().size(), most_shown));
        Items boards;
        for (const auto& [puzzle, success] : tried) {
            const Variation line{puzzle.position, puzzle.line.empty() ? Moves{puzzle.answers.front()} : puzzle.line};
            boards.push_back(padded(pressable({.name = "tried." + std::to_string(boards.size()), .padding = 7},
                                              diagram({.position = puzzle.position,
                                                       .better = line.moves.front(),
                                                       .was_solved = success == Success::solved}),
                                              [this, line] { show_line(navigator, line); }),
                                    {7, 0}));
        }
        return grid(std::move(boards), 130, tried.size() <= 4 ? 2 : tried.size() <= 9 ? 3 : 4, Gap::none);
    }

    Item ways_on() {
        const Mode mode = trainer_.workout().mode;
        if (trainer_.rules().is_a_test)
            return button("today.see", navigator.opener(Page::home), Look::filled, Icon::forward);
        if (onward_.leads() && !is_run(mode)) return onward_.button();
        return shared_row({button("home.play", navigator.opener(Page::play)),
                           button(
                               is_run(mode) ? "puzzle.again"_key : "puzzle.more"_key,
                               [this, mode] {
                                   open_workout(navigator, {.mode = is_run(mode) ? mode : Mode::rated,
                                                            .length = trainer_.workout().length});
                               },
                               Look::filled)});
    }

    PanelPage ending(const Items& head, const Presentation& presentation) {
        const Feedback last = trainer_.ending();
        Panel result{
            .head = head,
            .body = {presentation.is_simple && last.tone == Tone::right ? moment_card({last.title, last.text})
                                                                        : feedback_card(last),
                     trainer_.rules().is_a_test ? text(say("placement.estimate"), style::body.muted())
                     : presentation.is_simple   ? Item()
                                                : rating_card(profile().puzzles.history(), session.services().now())},
            .actions = {ways_on()}};
        if (presentation.is_simple) result.kind = Panel::Kind::dialog;
        if (trainer_.tried().empty() || presentation.is_simple) return {560, {result}};
        return {1160,
                {result, {.head = {text(say("puzzle.tried"), style::note)}, .body = {tried_puzzles()}, .share = 1.5F}}};
    }

    PuzzleActivity trainer_;
    Onward onward_{navigator, is_homework()};
    Stage stage_;
};

}  // namespace

void open_puzzles(Navigator& navigator, Mode mode, std::optional<Topic> topic) {
    open_workout(navigator, {mode, std::move(topic)});
}

void open_workout(Navigator& navigator, Workout workout) {
    workout.is_a_childs = has_the_simple_view(navigator.session().content(), navigator.session().profile());
    navigator.request(
        [workout = std::move(workout)](Pages& pages) { pages.show_on<PuzzleScreen>(Page::puzzles, workout); });
}

}  // namespace millwright::gui
