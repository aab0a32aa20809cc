#include "activity/play/play_activity.hpp"
#include "gui/board/diagram.hpp"
#include "gui/board/faces.hpp"
#include "gui/board/stage.hpp"
#include "gui/screens/course/lesson_links.hpp"
#include "gui/screens/play/coaching.hpp"
#include "gui/screens/play/game_ending.hpp"
#include "gui/screens/train/exercise_parts.hpp"
#include "gui/widgets/breakdown.hpp"
#include "gui/widgets/evaluation.hpp"
#include "gui/widgets/move_list.hpp"
#include "path/course.hpp"

namespace millwright::gui {
namespace {

std::string prompt_of(const PlayActivity& play) {
    if (play.saved().outcome || play.can(Action::insist)) return {};
    if (!play.persons_turn()) return say("play.thinking");
    if (play.saved().against) return say("play.your-move");
    return say("play.side-to-move", {{"side", play.saved().opponent_of(opponent(play.game().position().to_move()))}});
}

std::vector<ActionButton> game_buttons(const PlayActivity& play, bool is_simple) {
    using State = PlayActivity::State;
    if (play.can(Action::insist)) {
        const ActionButton think{Action::retry, Look::filled, say("tutor.think"), Icon::none};
        if (is_simple) return {think, {Action::insist}};
        return {think, {Action::show, Look::outlined, {}, Icon::none}, {Action::insist}};
    }
    if (play.state() == State::asking_to_resign && is_simple && play.saved().against)
        return {{Action::confirm, Look::outlined, say("child.yes-stop")}, {Action::cancel, Look::filled}};
    if (play.state() == State::asking_to_resign)
        return {{Action::offer_draw, Look::outlined, say("play.offer")},
                {Action::confirm, Look::outlined, say("action.resign")},
                {Action::cancel, Look::filled}};
    if (play.state() == State::offering_a_draw && !play.saved().against)
        return {{Action::confirm, Look::outlined, say("play.agree")}, {Action::cancel, Look::filled}};
    const ActionButton end{Action::resign, Look::outlined, say(play.has_moved() ? "play.end"_key : "play.leave"_key)};
    if (play.saved().is_unaided()) return {end};
    const std::string hint = say(play.hints_given() > 0 ? "play.more-hint"_key : "action.hint"_key);
    if (is_simple) return {{Action::undo}, {Action::hint, Look::outlined, hint}, end};
    return {{Action::undo, Look::outlined, ""},
            {Action::redo, Look::outlined, ""},
            {Action::hint, Look::filled, hint},
            end};
}

Item clock_dial(const RunningClock& clock, Side side) {
    constexpr Milliseconds little_time{20'000};
    const bool runs = clock.running() == side, is_short = clock.left(side) < little_time;
    const Ink ink = is_short ? &Palette::blunder : runs ? &Palette::accent : &Palette::secondary;
    const Ink tint = !runs ? &Palette::well : is_short ? &Palette::blunder_tint : &Palette::accent_tint;
    return padded(row({man(side, 10), runs ? icon(Icon::clock, ink) : Item(),
                       text(clock_face(clock.left(side)), style::heading.in(ink).right()).filling()}),
                  {12, 3}, [=](Ui& ui, Rect rect) {
                      ui.fill(rect, ui.palette.*tint, 10);
                      if (runs) ui.outline(rect, ui.palette.*ink, 10, 1.5F);
                  });
}

Item game_clocks(const PlayActivity& play) {
    if (!play.clock()) return {};
    const bool is_paused =
        !play.clock()->running() && play.state() == PlayActivity::State::playing && play.game().plies() >= 2;
    return stack({grid({clock_dial(*play.clock(), Side::white), clock_dial(*play.clock(), Side::black)}, 100, 2),
                  text(is_paused ? say("play.paused") : "", style::caption)},
                 Gap::tight);
}

class PlayScreen final : public Screen {
public:
    PlayScreen(Navigator& way, SavedGame game)
        : Screen(way), play_(session.services(), std::move(game), has_the_simple_view(content(), profile())) {}

    std::int64_t id() const { return play_.saved().id; }
    Activity* activity() override { return &play_; }
    bool is_over() const override { return play_.state() == PlayActivity::State::over; }
    bool yields_to_front() const override { return false; }
    bool suits_a_child() const override { return true; }

    void update(const News&) override {
        play_.set_watched(is_in_view());
        if (play_.state() == PlayActivity::State::abandoned)
            navigator.request([](Pages& pages) { pages.open_on(Page::play, nullptr); });
    }

    PageLayout view(const Presentation& presentation) override {
        const bool has_help = !play_.saved().is_unaided() && !is_over();
        const bool evaluates = has_help && !presentation.is_simple && profile().settings.get().show_evaluation;
        const Game shown = evaluates ? play_.on_the_board() : play_.game();
        const Score score = at_rest(shown.position());
        const BoardParts stage =
            stage_.show(play_, presentation,
                        {.players = play_.saved().players(),
                         .shows_turn = !is_over() && !play_.can(Action::insist),
                         .lit = evaluates ? breakdown_.lit(shown.position()) : PointSet(),
                         .evaluation = evaluates ? std::optional(play_.outlook().transform(standing).value_or(score))
                                                 : std::nullopt,
                         .is_right = is_over() && play_.saved().against &&
                                     play_.saved().outcome->winner == play_.saved().own_side(),
                         .faces = play_.saved().partners()});
        Panel panel = is_over() ? game_ending(play_, onward_, navigator, presentation) : under_way(presentation);
        if (has_help) panel.tools = {help_switch(profile().settings)};
        if (presentation.is_simple) return BoardPage{stage, panel};

        panel.list = move_list(play_.game(), {.current = play_.game().plies() - 1, .prompt = prompt_of(play_)});
        if (has_help) panel.above_the_list = list_heading(evaluates);
        if (evaluates) {
            panel.head = {evaluation_heading(score, play_.outlook())};
            panel.body.push_back(
                stack({text(play_.outlook() ? rule_text(*play_.outlook()) : "", style::detail.in(&Palette::wrong)),
                       breakdown_.show(shown, glossary_for_terms(navigator))}));
        }
        return BoardPage{stage, panel};
    }

private:
    // What the coach says comes first, so that showing it scrolls nothing away.
    Panel under_way(const Presentation& presentation) {
        const auto feedback = in_step_with(stage_, play_.feedback(presentation), presentation);
        const SavedGame& game = play_.saved();
        const auto* partner = game.against && presentation.is_simple ? std::get_if<Partner>(&*game.against) : nullptr;
        const Item heading = at_least_lines(1, prompt_of(play_), style::heading);
        const bool tells_the_aim = presentation.is_simple && game.against && !feedback;
        return {.always = game_clocks(play_),
                .head = {row(
                    {partner ? face(*partner, 22) : Item(),
                     stack({heading, text(game.rated ? say("new-game.rated") : "", style::note)}, Gap::none).filling()},
                    Gap::loose)},
                .body = {feedback ? fresh_feedback(*feedback) : Item(),
                         spoken(text(tells_the_aim ? say("child.aim", {{"other", *game.against}}) : "", style::lesson)),
                         presentation.is_simple ? Item() : line_button(navigator, play_)},
                .actions = {action_row(play_, game_buttons(play_, presentation.is_simple))}};
    }

    Item list_heading(bool evaluates) {
        return row(
            {text(say("play.moves"), style::subheading),
             text(say_of({"phase", phase_names}, play_.on_the_board().position().my_phase()), style::caption), spacer(),
             button(evaluates ? "play.hide"_key : "play.show"_key, flipper(&Settings::show_evaluation), Look::bare)});
    }

    PlayActivity play_;
    Onward onward_{navigator};
    Stage stage_;
    BreakdownTable breakdown_;
};

bool is_on_the_board(const Pages& pages, std::int64_t id) {
    const auto* open = dynamic_cast<const PlayScreen*>(pages.opened(Page::play));
    return open && id != 0 && open->id() == id;
}

}  // namespace

void play_game(Navigator& navigator, SavedGame game, BoardEvent first) {
    navigator.request([game = std::move(game), first](Pages& pages) {
        if (!is_on_the_board(pages, game.id)) pages.show_on<PlayScreen>(Page::play, game);
        pages.turn_to(Page::play);
        first.send_to(*pages.in_view().activity());
    });
}

void resume_game(Navigator& navigator, bool turn) {
    navigator.request([turn](Pages& pages) {
        auto game = pages.session().profile().games.in_progress();
        if (!game) return;
        pages.open_on(Page::play, std::make_unique<PlayScreen>(pages.navigator(), *std::move(game)));
        if (turn) pages.turn_to(Page::play);
    });
}

void delete_game(Navigator& navigator, std::int64_t id) {
    navigator.request([id](Pages& pages) {
        if (is_on_the_board(pages, id)) pages.open_on(Page::play, nullptr);
        pages.session().library().remove(id);
    });
}

}  // namespace millwright::gui
