#include "activity/play/play_activity.hpp"
#include "gui/board/diagram.hpp"
#include "gui/board/stage.hpp"
#include "gui/screens/course/lesson_links.hpp"
#include "gui/screens/play/coaching.hpp"
#include "gui/screens/play/game_ending.hpp"
#include "gui/screens/train/exercise_parts.hpp"
#include "gui/widgets/breakdown.hpp"
#include "gui/widgets/evaluation.hpp"
#include "gui/widgets/move_list.hpp"

namespace millwright::gui {
namespace {

std::string prompt_of(const PlayActivity& play) {
    if (play.saved().outcome || play.can(Action::insist)) return {};
    if (!play.persons_turn()) return say("play.thinking");
    return play.saved().against ? say("play.your-move")
                                : say("play.side-to-move", {{"side", play.game().position().to_move()}});
}

std::vector<ActionButton> game_buttons(const PlayActivity& play) {
    using State = PlayActivity::State;
    if (play.can(Action::insist))
        return {{Action::retry, Look::filled, say("tutor.think"), Icon::none},
                {Action::show, Look::outlined, {}, Icon::none},
                {Action::insist}};
    if (play.state() == State::asking_to_resign)
        return {{Action::offer_draw, Look::outlined, say("play.offer")},
                {Action::confirm, Look::outlined, say("action.resign")},
                {Action::cancel, Look::filled}};
    if (play.state() == State::offering_a_draw && !play.saved().against)
        return {{Action::confirm, Look::outlined, say("play.agree")}, {Action::cancel, Look::filled}};
    const ActionButton end{Action::resign, Look::outlined, say(play.has_moved() ? "play.end"_key : "play.leave"_key)};
    if (play.saved().rated) return {end};
    return {{Action::undo, Look::outlined, ""},
            {Action::redo, Look::outlined, ""},
            {Action::hint, Look::filled, say(play.hints_given() > 0 ? "play.more-hint"_key : "action.hint"_key)},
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
    PlayScreen(Navigator& way, SavedGame game) : Screen(way), play_(session.services(), std::move(game)) {}

    std::int64_t id() const { return play_.saved().id; }
    Activity* activity() override { return &play_; }
    bool is_over() const override { return play_.state() == PlayActivity::State::over; }
    bool yields_to_front() const override { return false; }
    bool suits_letters() const override { return true; }

    void update(const News&) override {
        play_.set_watched(is_in_view());
        if (play_.state() == PlayActivity::State::abandoned)
            navigator.request([](Pages& pages) { pages.open_on(Page::play, nullptr); });
    }

    PageLayout view(const Presentation& usual) override {
        const Presentation presentation{usual.is_simple && !wants_details_, usual.letters};
        const bool evaluates = profile().settings.get().show_evaluation && !play_.saved().rated && !is_over();
        const bool has_details = evaluates && !presentation.is_simple;
        const Game shown = has_details ? play_.on_the_board() : play_.game();
        const Score score = at_rest(shown.position());
        const BoardParts stage = stage_.show(
            play_, presentation,
            {.players = play_.saved().players(),
             .shows_turn = !is_over() && !play_.can(Action::insist),
             .lit = has_details ? breakdown_.lit(shown.position()) : PointSet(),
             .evaluation = !evaluates    ? std::nullopt
                           : has_details ? std::optional(play_.outlook().transform(standing).value_or(score))
                                         : score,
             .is_right = play_.moment().has_value(),
             .faces = play_.saved().partners()});
        const Item moves =
            presentation.letters
                ? Item()
                : move_list(play_.game(), {.current = play_.game().plies() - 1, .prompt = prompt_of(play_)});
        Panel panel = is_over() ? game_ending(play_, onward_, navigator) : under_way(presentation);
        panel.list = moves;
        if (is_over() || play_.saved().rated) return BoardPage{stage, panel};

        panel.head = {!evaluates ? text(presentation.letters ? "" : prompt_of(play_), style::heading)
                                 : stack({has_details ? evaluation_heading(score, play_.outlook())
                                                      : simple_heading(shown.position()),
                                          usual.is_simple ? details_link(has_details) : Item()},
                                         Gap::none)};
        if (has_details)
            panel.body.push_back(
                stack({text(play_.outlook() ? presentation.worded([&] { return rule_text(*play_.outlook()); }) : "",
                            style::detail.in(&Palette::wrong)),
                       breakdown_.show(shown, glossary_for_terms(navigator))}));
        panel.above_the_list = list_heading(presentation, evaluates);
        panel.tools = {coaching_toggles(profile().settings)};
        return BoardPage{stage, panel};
    }

private:
    // What the coach says comes first, so that showing it scrolls nothing away.
    Panel under_way(const Presentation& presentation) {
        const auto feedback = play_.feedback(presentation);
        return {.always = game_clocks(play_),
                .head = {stack({text(prompt_of(play_), style::heading), text(say("new-game.rated"), style::note)},
                               Gap::none)},
                .body = {feedback ? fresh_feedback(*feedback) : Item(),
                         presentation.letters && play_.state() != PlayActivity::State::explaining
                             ? Item()
                             : line_button(navigator, play_)},
                .actions = {action_row(play_, game_buttons(play_))}};
    }

    // Always two lines high, so that nothing below it jumps.
    static Item simple_heading(const Position& position) {
        return at_least_lines(2, simple_evaluation(position), style::heading);
    }

    Item details_link(bool has_details) {
        return row(
            {has_details ? spacer() : text(say("simple.guess"), style::caption).filling(),
             link(has_details ? "simple.less"_key : "simple.more"_key, [this] { wants_details_ = !wants_details_; })});
    }

    Item list_heading(const Presentation& presentation, bool evaluates) {
        return row(
            {text(presentation.letters ? prompt_of(play_) : say("play.moves"), style::subheading),
             text(
                 presentation.letters ? "" : say_of({"phase", phase_names}, play_.on_the_board().position().my_phase()),
                 style::caption),
             spacer(),
             button(evaluates ? "play.hide"_key : "play.show"_key, flipper(&Settings::show_evaluation), Look::bare)});
    }

    PlayActivity play_;
    Onward onward_{navigator};
    Stage stage_;
    BreakdownTable breakdown_;
    bool wants_details_ = false;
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
