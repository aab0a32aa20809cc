#include "activity/play/play_activity.hpp"
#include "gui/board/stage.hpp"
#include "gui/navigation/routes.hpp"
#include "gui/screens/play/clock_choice.hpp"
#include "gui/screens/play/coaching.hpp"
#include "gui/screens/play/opponent_list.hpp"
#include "gui/widgets/choices.hpp"

namespace millwright::gui {
namespace {

class NewGameScreen final : public Screen {
public:
    using Screen::Screen;

    void start_from(const Position& start) { start_ = start.afresh(); }

    bool suits_letters() const override { return true; }

    void refresh(bool has_just_arrived) override { opponents_.refresh(profile(), has_just_arrived); }

    PageLayout view(const Presentation& presentation) override {
        const Settings settings = profile().settings.get();
        const bool is_set_up = start_ != Position(), may_be_rated = !settings.two_people && !is_set_up;
        BoardView view = BoardView::of(Game(start_), settings.two_people || settings.side == start_.to_move());
        view.announcement = is_set_up ? say("new-game.set-up") : view.legal.empty() ? "" : say("new-game.click");
        view.not_now = say("new-game.start-first");
        const SavedGame coming = new_game(session.services());
        const Choices<bool> kinds{{say("new-game.practice"), false}, {say("new-game.rated"), true}};
        return BoardPage{
            stage_.show(view, presentation,
                        {.players = coming.players(), .shows_turn = false, .faces = coming.partners()},
                        [this](const BoardEvent& event) {
                            if (event.move.exists()) start(event);
                        }),
            {.head = {row({text(say("home.new-game"), style::heading).filling(),
                           is_set_up ? button(
                                           "explore.start", [this] { start_ = {}; }, Look::bare)
                                     : Item()}),
                      sides(settings)},
             .body = {settings.two_people ? text(say("new-game.two-text"), style::body.muted())
                                          : opponents_.show(session.services())},
             .tools = {clock_.show(profile().settings),
                       may_be_rated ? choice("kind", kinds, settings.rated, setter(&Settings::rated)) : Item(),
                       may_be_rated && settings.rated ? text(say("new-game.rated-note"), style::caption)
                                                      : coaching_toggles(profile().settings)},
             .actions = {button("new-game.start", [this] { start({}); }, Look::filled, Icon::play)}}};
    }

private:
    void start(const BoardEvent& first) {
        play_game(navigator, new_game(session.services(), std::exchange(start_, {})), first);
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

    Position start_;
    Stage stage_;
    OpponentList opponents_;
    ClockChoice clock_;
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
            settings.tutor = settings.tutor || !is_weaker(Level::easy, against);
        });
    });
}

}  // namespace millwright::gui
