#include "activity/train/opening_activity.hpp"
#include "gui/board/stage.hpp"
#include "gui/screens/home/onward.hpp"
#include "gui/screens/train/exercise_parts.hpp"
#include "gui/widgets/cards.hpp"
#include "notation/notation.hpp"
#include "openings/opening_text.hpp"
#include "services/own_lines.hpp"

namespace millwright::gui {
namespace {

class OpeningScreen final : public Screen {
public:
    using State = OpeningActivity::State;

    OpeningScreen(Navigator& way, std::deque<OpeningActivity::Round> rounds)
        : Screen(way), drill_(session.services(), session.content_keeper().content(), std::move(rounds)) {}

    Activity* activity() override { return &drill_; }
    bool is_over() const override { return drill_.state() == State::finished; }

    PageLayout view(const Presentation& presentation) override {
        const OpeningLine& line = drill_.round().line;
        const bool is_playing = drill_.state() == State::playing;
        const std::string standing = drill_.round().is_shown ? say("opening.shown")
                                     : drill_.rounds_left() > 0
                                         ? say("opening.to-go", {{"count", drill_.rounds_left()}})
                                         : say("opening.from-memory");
        const OpeningName* opening = opening_of(content().book, line.game);
        const std::string title = !line.name.empty() ? line.name : opening ? opening->name : say("page.openings");
        const Item play = button("explore.play",
                                 [this, side = line.side] { set_up_game(navigator, drill_.game().position(), side); });
        return BoardPage{
            stage_.show(drill_, presentation, {.players = learner_and_opponent(line.side), .is_right = !is_playing}),
            {.head = {exercise_heading(say(is_own_line(line.id) ? "opening.own-line"_key : "opening.book-line"_key),
                                       navigator.opener(Page::openings), standing)},
             .body = {goal_heading(line.side, title), fresh_feedback(drill_.feedback()),
                      text(numbered_line(drill_.game().moves()), style::body.medium()),
                      drill_.idea().empty() ? Item()
                                            : feedback_card({Tone::plain, say("book.the-idea"), drill_.idea()}),
                      is_playing ? Item() : shared_row({line_button(navigator, drill_, "opening.how-it-ends"), play})},
             .actions = {main_button()},
             .subject = line.id + standing}};
    }

private:
    Item main_button() {
        if (drill_.state() != State::playing && drill_.rounds_left() == 0 && onward_.leads()) return onward_.button();
        if (drill_.state() == State::finished)
            return button("opening.to-book", navigator.opener(Page::openings), Look::filled);
        if (drill_.state() == State::line_done) return button(drill_, {Action::next, Look::filled});
        return button(
            drill_, drill_.can(Action::retry) ? ActionButton{Action::retry, Look::filled} : ActionButton{Action::show});
    }

    OpeningActivity drill_;
    Onward onward_{navigator};
    Stage stage_;
};

}  // namespace

void drill_openings(Navigator& navigator, std::vector<std::string> lines, bool shown, Game so_far) {
    navigator.request([lines = std::move(lines), shown, so_far = std::move(so_far)](Pages& pages) {
        Session& session = pages.session();
        std::deque<OpeningActivity::Round> rounds;
        for (FacedLine& line : lines_to_drill(session.profile(), session.content().book, lines, so_far))
            rounds.push_back({std::move(line), shown});
        if (!rounds.empty()) pages.show_on<OpeningScreen>(Page::openings, std::move(rounds));
    });
}

}  // namespace millwright::gui
