#include "activity/study/line_activity.hpp"
#include "gui/board/stage.hpp"
#include "gui/screens/course/lesson_links.hpp"
#include "gui/screens/train/exercise_parts.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/choices.hpp"
#include "gui/widgets/move_list.hpp"

namespace millwright::gui {
namespace {

std::string hands_text(const Position& position) {
    if (position.placements_left() == 0) return {};
    return say("line.hands", {{"white", position.in_hand(Side::white)}, {"black", position.in_hand(Side::black)}});
}

class LineScreen final : public Screen {
public:
    using State = LineActivity::State;

    LineScreen(Navigator& way, const Variation& variation) : Screen(way), line_(session.services(), variation) {}

    Activity* activity() override { return &line_; }
    void escape() override { line_.can(Action::cancel) ? line_.perform(Action::cancel) : navigator.close_overlay(); }

    PageLayout view(const Presentation&) override {
        BoardPage page{stage_of(line_.in_view())};
        if (line_.compares()) page.pair = pair_of_boards(page.stage);
        page.panel = line_.state() >= State::defending ? defence() : showing();
        page.panel.head = {screen_heading(say(line_.source().better.empty() ? "line.title"_key : "line.why-title"_key),
                                          say("line.back"), [this] { navigator.close_overlay(); })};
        if (line_.source().better.empty())
            page.panel.list = move_list(line_.line(), {.current = line_.ply() - 1,
                                                       .choose = [this](int ply) { line_.go_to(ply + 1); },
                                                       .first_number = line_.source().plies_before / 2 + 1});
        page.panel.has_steady_list = true;
        return page;
    }

private:
    BoardParts stage_of(Branch branch) {
        const auto listener = [this, branch](const BoardEvent& event) {
            line_.look_at(branch);
            event.send_to(line_);
        };
        return stages_[static_cast<int>(branch)].show(
            line_.board_of(branch), {}, {.shows_turn = true, .is_aside = branch != line_.in_view()}, listener);
    }

    Item caption(Branch branch) {
        const Variation& source = line_.source();
        const Moves& whole = branch == Branch::played ? source.moves : source.better;
        const auto made = std::span(whole).first(std::min<std::size_t>(line_.ply(), whole.size()));
        return stack({spoken(text(line_.caption_of(branch), style::comment)),
                      text(numbered_line(made, source.plies_before), style::note)},
                     Gap::tight);
    }

    BoardPair pair_of_boards(const BoardParts& in_view) {
        BoardPair pair{.in_view = static_cast<int>(line_.in_view())};
        Choices<Branch> titles;
        for (const Branch branch : branch_names.values()) {
            titles.emplace_back(line_.title_of(branch), branch);
            const Style look = style::subheading.in(branch == Branch::played ? &Palette::wrong : &Palette::accent);
            pair.panes[static_cast<int>(branch)] = {
                row({text(titles.back().first, look).filling(),
                     text(hands_text(line_.board_of(branch).position), style::caption)}),
                branch == line_.in_view() ? in_view.board : stage_of(branch).board, caption(branch)};
        }
        pair.flip = choice("board", titles, line_.in_view(), [this](Branch branch) { line_.look_at(branch); });
        return pair;
    }

    Panel defence() {
        return {.body = {fresh_feedback(line_.feedback())},
                .actions = {action_row(line_, {{Action::undo}, {Action::cancel, Look::outlined, say("line.stop")}})}};
    }

    Item questions() {
        Items all;
        for (const LineActivity::Question question : question_names.values())
            all.push_back(button(Button{"question." + std::string(question_names[question]),
                                        say_of({"question", question_names}, question), Icon::question},
                                 [this, question] { line_.ask(question); }));
        if (line_.can(Action::practise))
            all.push_back(button(line_, {Action::practise, Look::outlined, say(line_.challenge()), Icon::play}));
        return grid(std::move(all), 200, 2);
    }

    Panel showing() {
        const Variation& source = line_.source();
        const Item beside = line_.can(Action::cancel)
                                ? button(line_, {Action::cancel, Look::outlined, say("line.stop")})
                                : explore_button(navigator, line_.line(), line_.ply());
        return {.body = {feedback_card(line_.feedback()), source.better.empty() ? Item() : questions(),
                         source.advice ? takeaway(navigator, *source.advice) : Item()},
                .actions = {step_buttons(line_, beside)}};
    }

    LineActivity line_;
    std::array<Stage, 2> stages_;
};

}  // namespace

void show_line(Navigator& navigator, const Variation& variation) {
    navigator.request(
        [variation](Pages& pages) { pages.lay_over(std::make_unique<LineScreen>(pages.navigator(), variation)); });
}

}  // namespace millwright::gui
