#include "gui/screens/train/exercise_parts.hpp"

#include "activity/hint_ladder.hpp"
#include "gui/board/diagram.hpp"
#include "gui/layout/scroll.hpp"
#include "gui/widgets/cards.hpp"
#include "notation/notation.hpp"

namespace millwright::gui {

Item exercise_heading(std::string back, Callback leave, std::string standing) {
    return row({back_link(std::move(back), std::move(leave)),
                text(std::move(standing), style::detail.medium().right()).filling()});
}

Item goal_heading(Side side, std::string goal) {
    return row({man(side, 22), text(std::move(goal), style::title).filling()}, Gap::loose);
}

Item hint_ladder(const std::vector<std::string>& given) {
    Items steps{divider(), text(say("puzzle.hints"), style::subheading)};
    for (std::size_t i = 0; const HintLadder::Step step : hint_step_names.values()) {
        const bool is_given = i < given.size();
        const Item words = stack({text(say_of({"hint-step", hint_step_names}, step),
                                       is_given ? style::body.medium() : style::body.medium().muted()),
                                  is_given ? text(given[i], style::detail)
                                           : text(say_of({"hint-step-note", hint_step_names}, step), style::note)},
                                 Gap::none);
        const Item line = row({numbered(static_cast<int>(++i), is_given), words.filling()}, Gap::loose, Across::top);
        steps.push_back(i == given.size() ? in_view_for(given.back(), line, "hint") : line);
    }
    return stack(std::move(steps));
}

Item fresh_feedback(const Feedback& feedback) {
    return in_view_for(feedback.title + feedback.text, feedback_card(feedback));
}

Item line_button(Navigator& navigator, const Activity& activity, Key key) {
    const auto variation = activity.variation();
    if (!variation) return {};
    const auto open = [&navigator, variation] { show_line(navigator, *variation); };
    return variation->better.empty() ? button(key, open) : button("line.why", open, Look::outlined, Icon::eye);
}

Item explore_button(Navigator& navigator, const Game& game, int ply) {
    return button(
        "review.explore", [&navigator, game, ply] { open_explorer(navigator, Cursor(game, ply)); }, Look::outlined,
        Icon::compass);
}

}  // namespace millwright::gui
