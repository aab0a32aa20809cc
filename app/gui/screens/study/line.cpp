#include "activity/study/line_activity.hpp"
#include "commentary/story_text.hpp"
#include "gui/board/stage.hpp"
#include "gui/layout/scroll.hpp"
#include "gui/screens/train/exercise_parts.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/choices.hpp"
#include "gui/widgets/move_list.hpp"

namespace millwright::gui {
namespace {

class LineScreen final : public Screen {
public:
    LineScreen(Navigator& way, const Variation& variation, bool suits_letters)
        : Screen(way), line_(session.services(), variation), suits_letters_(suits_letters) {}

    Activity* activity() override { return &line_; }
    bool suits_letters() const override { return suits_letters_; }
    void escape() override { navigator.close_overlay(); }

    PageLayout view(const Presentation& presentation) override {
        const BoardParts stage = stage_.show(line_, presentation, {.shows_turn = true});
        Panel panel = line_.state() == LineActivity::State::telling ? story(presentation) : defence(presentation);
        panel.head.insert(panel.head.begin(),
                          screen_heading(say("line.title"), say("line.back"), [this] { escape(); }));
        if (!presentation.letters)
            panel.list = move_list(line_.line(), {.current = line_.ply() - 1,
                                                  .choose = [this](int ply) { line_.go_to(ply + 1); },
                                                  .first_number = line_.source().plies_before / 2 + 1});
        panel.has_steady_list = true;
        return BoardPage{stage, panel};
    }

private:
    Panel defence(const Presentation& presentation) {
        return {.body = {fresh_feedback(line_.feedback(presentation))},
                .actions = {action_row(line_, {{Action::undo}, {Action::cancel, Look::outlined, say("line.story")}})}};
    }

    Item played_or_better(const Presentation& presentation) {
        const Variation& source = line_.source();
        if (source.better.empty()) return {};
        const Choices<bool> lines{
            {presentation.letters ? say("plain.played") : say("line.played", {{"move", pretty(source.moves[0])}}),
             false},
            {presentation.letters ? say("plain.better") : say("line.better", {{"move", pretty(source.better[0])}}),
             true}};
        return choice("story", lines, line_.shows_better(), [this](bool better) { line_.tell(better); });
    }

    Panel story(const Presentation& presentation) {
        Items stages;
        for (int number = 0; number < std::ssize(line_.stages()); ++number) {
            const bool is_current = number == line_.stage();
            // Letters for every stage at once would crowd the board.
            if (presentation.letters && number != std::max(line_.stage(), 0)) continue;
            const std::string words =
                presentation.worded([&] { return text_of(line_.stages()[number], line_.line()); });
            const Style look = is_current ? style::comment : style::comment.muted();
            const Item told = pressable(
                {.name = "stage." + std::to_string(number), .is_selected = is_current, .padding = 7},
                row({text(std::to_string(number + 1), look.bold().centred()).exactly(22), text(words, look).filling()},
                    Gap::usual, Across::top),
                [this, number] { line_.play_stage(number); });
            stages.push_back(is_current ? in_view_for(words, told) : told);
        }
        return {
            .head = {played_or_better(presentation)},
            .body = {stack(std::move(stages), Gap::tight),
                     text(line_.thinking() && line_.ply() == 1 ? "" : line_.caption(), style::caption)},
            .tools = {line_.can(Action::practise) ? button(line_, {Action::practise, Look::filled, say("line.defend")})
                                                  : Item()},
            .actions = {step_buttons(line_, explore_button(navigator, line_.line(), line_.ply()))}};
    }

    LineActivity line_;
    bool suits_letters_;  // as the screen that it came from does
    Stage stage_;
};

}  // namespace

void show_line(Navigator& navigator, const Variation& variation) {
    navigator.request([variation](Pages& pages) {
        pages.lay_over(std::make_unique<LineScreen>(pages.navigator(), variation, pages.in_view().suits_letters()));
    });
}

}  // namespace millwright::gui
