#include "gui/screens/train/training_cards.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/choices.hpp"

namespace millwright::gui {
namespace {

class TrainerScreen final : public Screen {
public:
    using Screen::Screen;

    PageLayout view(const Presentation&) override {
        if (content().puzzles.empty())
            return message_page(session.content_keeper().loading() ? "" : say("puzzle.none"));
        const History& history = profile().puzzles.history();
        const auto best_run = [&](Mode mode) {
            return history.best_run(mode) ? say("trainer.best-run", {{"number", history.best_run(mode)}}) : "";
        };
        const auto due = due_puzzles(profile().puzzles.own(), history, today()).size();
        const Choices<Challenge> challenges{{say("trainer.easier"), Challenge::easier},
                                            {say("trainer.fitting"), Challenge::fitting},
                                            {say("trainer.harder"), Challenge::harder}};
        const Panel modes{
            .body = {daily_card(navigator), divider(),
                     stack({mode_row(Mode::rated, history.curve().empty() ? ""
                                                                          : say("puzzle.your-rating",
                                                                                {{"rating", history.shown_rating()}})),
                            choice("challenge", challenges, profile().settings.get().challenge,
                                   setter(&Settings::challenge))}),
                     stack({mode_row(Mode::streak, best_run(Mode::streak)), mode_row(Mode::rush, best_run(Mode::rush)),
                            mode_row(Mode::own, due ? say("trainer.waiting", {{"number", due}}) : ""),
                            mode_row(Mode::placement, "")})}};
        const Panel themes{
            .head = {row({text(say("trainer.by-theme"), style::section).filling(),
                          button(
                              "worksheet.open", [this] { open_worksheet(navigator); }, Look::bare, Icon::printer)})},
            .body = {skill_tiles(navigator)}};
        return PanelPage{1060, {modes, themes}};
    }

private:
    Item mode_row(Mode mode, std::string tally) {
        const Item words =
            stack({row({text(say(*rules_of(mode).title), style::subheading).filling(),
                        text(std::move(tally), style::detail.accented())}),
                   text(say_of({"mode-note", mode_names, {Mode::daily, Mode::theme, Mode::due}}, mode), style::note)},
                  Gap::none);
        return pressable({"mode." + std::string(mode_names[mode]), Pressable::Frame::outline},
                         row({words.filling(), icon(Icon::right)}), [this, mode] { open_puzzles(navigator, mode); });
    }
};

}  // namespace

std::unique_ptr<Screen> make_puzzles_page(Navigator& navigator) { return std::make_unique<TrainerScreen>(navigator); }

}  // namespace millwright::gui
