#include "activity/play/play_activity.hpp"
#include "gui/board/stage.hpp"
#include "gui/navigation/routes.hpp"
#include "gui/screens/play/clock_choice.hpp"
#include "gui/screens/play/coaching.hpp"
#include "gui/screens/play/opponent_list.hpp"
#include "gui/screens/play/seating.hpp"
#include "gui/widgets/choices.hpp"
#include "path/course.hpp"

namespace millwright::gui {
namespace {

class NewGameScreen final : public Screen {
public:
    using Screen::Screen;

    void start_from(const Position& start) {
        set_up_ = start.is_the_start() ? std::nullopt : std::optional(start.afresh());
    }

    bool suits_a_child() const override { return true; }

    void refresh(bool has_just_arrived) override {
        opponents_.refresh(profile(), has_just_arrived);
        if (!has_just_arrived) return;
        seating_.refresh(session);
        wants_more_ = profile().settings.get().clock || profile().settings.get().rated;
        // A beginner's first game has help, unless they switch it off.
        if (std::exchange(has_been_seen_, true) || opponents_.has_played() ||
            !has_the_simple_view(content(), profile()))
            return;
        Settings settings = profile().settings.get();
        settings.set_help(true);
        profile().settings.try_out(settings);
    }

    PageLayout view(const Presentation& presentation) override {
        const Settings settings = profile().settings.get();
        const bool is_set_up = set_up_.has_value();
        BoardView view =
            BoardView::of(Game(first_position()), settings.two_people || settings.side == first_position().to_move());
        view.announcement = is_set_up ? say("new-game.set-up") : view.legal.empty() ? "" : say("new-game.click");
        view.not_now = say("new-game.start-first");
        const SavedGame coming = chosen_game();
        return BoardPage{
            stage_.show(view, presentation,
                        {.players = coming.players(), .shows_turn = false, .faces = coming.partners()},
                        [this](const BoardEvent& event) {
                            if (event.move.exists()) start(event);
                        }),
            {.head = {row({text(say("home.new-game"), style::heading).filling(),
                           is_set_up ? button(
                                           "explore.start", [this] { set_up_.reset(); }, Look::bare)
                                     : Item()}),
                      sides(settings)},
             .body = {settings.two_people
                          ? seating_.show()
                          : opponents_.show(session.services(), {presentation.is_simple && !wants_more_})},
             .tools = {wants_more_ ? terms(settings) : row({link("new-game.more", [this] { wants_more_ = true; })}),
                       !coming.is_unaided()
                           ? help_switch(profile().settings)
                           : text(say(coming.rated ? "new-game.rated-note"_key : "new-game.clock-only"_key),
                                  style::caption)},
             .actions = {button("new-game.start", [this] { start({}); }, Look::filled, Icon::play)}}};
    }

private:
    Position first_position() const { return set_up_.value_or(Position::start(profile().settings.get().rules)); }

    void start(const BoardEvent& first) {
        profile().settings.save(profile().settings.get());
        play_game(navigator, chosen_game(), first);
        set_up_.reset();
    }

    SavedGame chosen_game() const {
        SavedGame game = new_game(session.services(), first_position());
        if (!game.against) seating_.seat(game, session.learner());
        return game;
    }

    Item terms(const Settings& settings) {
        const Choices<bool> kinds{{say("new-game.practice"), false}, {say("new-game.rated"), true}};
        const bool may_be_rated = !settings.two_people && !set_up_;
        return stack({clock_.show(profile().settings),
                      may_be_rated ? choice("kind", kinds, settings.rated, setter(&Settings::rated)) : Item(),
                      set_up_ ? Item() : row({link("page.house_rules", navigator.opener(Page::house_rules))})});
    }

    Item sides(const Settings& settings) {
        const Choices<std::optional<Side>> seats{{say("new-game.white"), Side::white},
                                                 {say("new-game.black"), Side::black},
                                                 {say("new-game.two"), std::nullopt}};
        return choice("mode", seats, settings.two_people ? std::nullopt : std::optional(settings.side),
                      [this](std::optional<Side> side) {
                          profile().settings.change([&](Settings& changed) {
                              changed.two_people = !side;
                              changed.side = side.value_or(Side::white);
                          });
                      });
    }

    std::optional<Position> set_up_;
    Stage stage_;
    OpponentList opponents_;
    Seating seating_;
    ClockChoice clock_;
    bool wants_more_ = false, has_been_seen_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_play_page(Navigator& navigator) { return std::make_unique<NewGameScreen>(navigator); }

void set_up_game(Navigator& navigator, const Position& start, std::optional<Side> side) {
    navigator.request([start, side](Pages& pages) {
        pages.session().profile().settings.change(
            [&](Settings& settings) { settings.side = side.value_or(start.to_move()); });
        dynamic_cast<NewGameScreen&>(pages.show_front(Page::play)).start_from(start);
    });
}

void offer_game(Navigator& navigator, Opponent against) {
    set_up_game(navigator, {});
    navigator.request([against](Pages& pages) {
        pages.session().profile().settings.change([&](Settings& settings) {
            settings.two_people = false;
            settings.against = against;
            settings.rated = false;
            if (!is_weaker(Level::easy, against)) settings.set_help(true);
        });
    });
}

}  // namespace millwright::gui
