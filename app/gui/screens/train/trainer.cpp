#include "gui/screens/train/training_cards.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/choices.hpp"

namespace millwright::gui {
namespace {

class TrainerScreen final : public Screen {
public:
    using Screen::Screen;

    bool suits_a_child() const override { return !shows_all_; }
    bool has_tabs(const Presentation& presentation) const override { return !presentation.is_simple; }

    PageLayout view(const Presentation& presentation) override {
        if (content().puzzles.empty())
            return message_page(session.content_keeper().loading() ? "" : say("puzzle.none"));
        if (presentation.is_simple) return three_things();
        const History& history = profile().puzzles.history();
        const auto best_run = [&](Mode mode) {
            return history.best_run(mode) ? say("trainer.best-run", {{"number", history.best_run(mode)}}) : "";
        };
        const auto due = due_puzzles(profile().puzzles.own(), history, today()).size();
        const Choices<Challenge> challenges{{say("trainer.easier"), Challenge::easier},
                                            {say("trainer.fitting"), Challenge::fitting},
                                            {say("trainer.harder"), Challenge::harder}};
        const Panel modes{
            .head = {text(say("page.puzzles"), style::section)},
            .body = {stack({mode_row(Mode::rated, history.curve().empty() ? ""
                                                                          : say("puzzle.your-rating",
                                                                                {{"rating", history.shown_rating()}})),
                            choice("challenge", challenges, profile().settings.get().challenge,
                                   setter(&Settings::challenge))}),
                     stack({mode_row(Mode::streak, best_run(Mode::streak)), mode_row(Mode::rush, best_run(Mode::rush)),
                            mode_row(Mode::own, due ? say("trainer.waiting", {{"number", due}}) : "")})}};
        const Panel themes{.head = {text(say("trainer.by-theme"), style::section)}, .body = {skill_tiles(navigator)}};
        return PanelPage{1060, {modes, themes}};
    }

private:
    Item offer(Key title, Icon sign, std::string words, const Workout& workout) {
        return pressable(
            {"mode." + std::string(mode_names[workout.mode]), Pressable::Frame::tile, false, Reach::anyhow, 12},
            row({icon(sign, &Palette::accent, 32),
                 stack({text(say(title), style::section.bold()), text(std::move(words), style::body.muted())},
                       Gap::none)
                     .filling(),
                 icon(Icon::right)},
                Gap::loose),
            [this, workout] { open_workout(navigator, workout); });
    }

    PanelPage three_things() {
        constexpr int few_puzzles = 5;
        const History& history = profile().puzzles.history();
        const auto due = due_puzzles(profile().puzzles.own(), history, today()).size() +
                         due_puzzles(content().puzzles, history, today()).size();
        const int best = history.best_run(Mode::streak);
        return {
            720,
            {{.head = {text(say("group.puzzles"), style::title)},
              .body = {offer("child.train.puzzles", Icon::puzzle, say("child.train.puzzles-note"),
                             {.mode = Mode::rated, .length = few_puzzles}),
                       offer("child.train.mend", Icon::retry,
                             due == 0 ? say("child.train.mend-none") : say("child.train.mend-note", {{"count", due}}),
                             {.mode = Mode::due, .length = std::clamp(static_cast<int>(due), 1, few_puzzles)}),
                       offer("child.train.streak", Icon::cup,
                             best == 0 ? say("child.train.streak-note") : say("trainer.best", {{"number", best}}),
                             {Mode::streak}),
                       row({link("trainer.show-all", [this] { shows_all_ = true; })})}}}};
    }

    Item mode_row(Mode mode, std::string tally) {
        const Item words =
            stack({row({text(say(*rules_of(mode).title), style::subheading).filling(),
                        text(std::move(tally), style::detail.accented())}),
                   text(say_of({"mode-note",
                                mode_names,
                                {Mode::daily, Mode::theme, Mode::due, Mode::placement, Mode::assignment}},
                               mode),
                        style::note)},
                  Gap::none);
        return pressable({"mode." + std::string(mode_names[mode]), Pressable::Frame::outline},
                         row({words.filling(), icon(Icon::right)}), [this, mode] { open_puzzles(navigator, mode); });
    }

    bool shows_all_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_puzzles_page(Navigator& navigator) { return std::make_unique<TrainerScreen>(navigator); }

}  // namespace millwright::gui
