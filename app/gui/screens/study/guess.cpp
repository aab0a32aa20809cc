#include "activity/study/guess_activity.hpp"
#include "gui/board/stage.hpp"
#include "gui/screens/train/exercise_parts.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/choices.hpp"
#include "gui/widgets/meters.hpp"
#include "gui/widgets/verdict.hpp"
#include "notation/notation.hpp"

namespace millwright::gui {
namespace {

Item guess_tally(const GuessActivity::Tally& tally) {
    const auto tile = [](Key key, std::string count) {
        return padded(
            stack({text(std::move(count), style::section.bold().centred()), text(say(key), style::caption.centred())},
                  Gap::none),
            {4, 4}, [](Ui& ui, Rect rect) { ui.fill(rect, ui.palette.well, 12); });
    };
    return grid({tile("guess.count-sound", say("ui.of", {{"number", tally.sound}, {"all", tally.guesses}})),
                 tile("guess.count-same", std::to_string(tally.same)),
                 tile("guess.count-better", std::to_string(tally.better))},
                80, 3);
}

class GuessScreen final : public Screen {
public:
    using State = GuessActivity::State;

    GuessScreen(Navigator& way, SavedGame game, Side side)
        : Screen(way), guess_(session.services(), std::move(game), side) {}

    Activity* activity() override { return &guess_; }

    PageLayout view(const Presentation& presentation) override {
        const Callback back = [this] { open_review(navigator, guess_.saved()); };
        return BoardPage{
            stage_.show(guess_, presentation,
                        {.players = guess_.saved().players(),
                         .below = guess_.side(),
                         .is_right = guess_.feedback().tone == Tone::right}),
            {.head = {screen_heading(say("guess.title"), say("review.title"), back),
                      choice("guess-side", each_of({"side", side_names}, side_names), guess_.side(),
                             [this](Side side) { guess_.take_side(side); }),
                      guess_tally(guess_.tally()),
                      progress_bar(1.0 * guess_.ply() / std::max(1, guess_.game().plies()))},
             .body = {fresh_feedback(guess_.feedback()), guess_.state() == State::told ? answer() : Item()},
             .actions = {guess_.state() == State::finished
                             ? button("sheet.review", back, Look::filled)
                             : action_row(guess_, {{Action::show}, {Action::next, Look::filled}})}}};
    }

private:
    Item answer() {
        const auto& [own, played] = guess_.answer();
        const bool differs = own && own->move != played.move;
        return stack(
            {differs ? card({move_verdict(say("guess.yours", {{"move", own->move}}), &*own),
                             line_button(navigator, guess_)})
                     : Item(),
             card({move_verdict(numbered_move(guess_.game(), guess_.ply()), &played),
                   text(guess_.note().empty() ? "" : say("review.remark", {{"text", guess_.note()}}), style::note),
                   differs ? Item() : line_button(navigator, guess_)})},
            Gap::loose);
    }

    GuessActivity guess_;
    Stage stage_;
};

}  // namespace

void guess_moves(Navigator& navigator, SavedGame game, Side side) {
    navigator.request(
        [game = std::move(game), side](Pages& pages) { pages.show_on<GuessScreen>(Page::review, game, side); });
}

}  // namespace millwright::gui
