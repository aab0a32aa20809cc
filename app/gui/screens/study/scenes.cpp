// A beginner's review.
#include "activity/play/play_activity.hpp"
#include "activity/study/scenes_activity.hpp"
#include "gui/board/stage.hpp"
#include "gui/screens/home/onward.hpp"
#include "gui/screens/train/exercise_parts.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/meters.hpp"
#include "path/course.hpp"

namespace millwright::gui {
namespace {

class ScenesScreen final : public Screen {
public:
    using State = ScenesActivity::State;

    ScenesScreen(Navigator& way, SavedGame game) : Screen(way), scenes_(session.services(), std::move(game)) {}

    Activity* activity() override { return &scenes_; }
    bool is_over() const override { return scenes_.state() == State::finished; }
    bool suits_a_child() const override { return true; }

    PageLayout view(const Presentation& presentation) override {
        const SavedGame& game = scenes_.saved();
        const auto count = static_cast<int>(scenes_.scenes().size());
        return BoardPage{
            stage_.show(scenes_, presentation,
                        {.players = game.players(),
                         .below = game.own_side().value_or(Side::white),
                         .is_right = scenes_.is_mended(),
                         .faces = game.partners()}),
            {.head = {screen_heading(say("scenes.title"), say("library.title"), navigator.opener(Page::review)),
                      count > 1 ? step_dots(scenes_.scene_index(), count, false) : Item()},
             .body = {fresh_feedback(scenes_.feedback()),
                      is_over() ? row({link("scenes.all", [this] { open_review(navigator, scenes_.saved()); })})
                                : Item()},
             .actions = {is_over() ? way_on() : action_row(scenes_, buttons())}}};
    }

private:
    std::vector<ActionButton> buttons() const {
        if (scenes_.can(Action::retry)) return {{Action::retry, Look::filled}};
        if (scenes_.can(Action::practise)) return {{Action::next}, {Action::practise, Look::filled}};
        if (scenes_.state() == State::mending && !scenes_.is_mended())
            return {{Action::hint}, {Action::next, Look::outlined, say("action.skip")}};
        return {{Action::first, Look::outlined, say("scenes.again"), Icon::retry}, {Action::next, Look::filled}};
    }

    Item way_on() {
        if (onward_.leads()) return onward_.button();
        return button(
            "scenes.play",
            [this] { play_game(navigator, rematch(session.services(), scenes_.saved(), scenes_.saved().against)); },
            Look::filled, Icon::play);
    }

    ScenesActivity scenes_;
    Onward onward_{navigator};
    Stage stage_;
};

}  // namespace

void look_back_on(Navigator& navigator, SavedGame game) {
    Session& session = navigator.session();
    // Who brings a record can read one.
    if (game.imported || !has_the_simple_view(session.content(), session.profile()))
        return open_review(navigator, std::move(game));
    navigator.request([game = std::move(game)](Pages& pages) { pages.show_on<ScenesScreen>(Page::review, game); });
}

}  // namespace millwright::gui
