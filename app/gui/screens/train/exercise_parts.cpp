#include "gui/screens/train/exercise_parts.hpp"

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
    return row({man(side, 22), spoken(text(std::move(goal), style::title)).filling()}, Gap::loose);
}

Item hints_given(const std::vector<std::string>& given) {
    return given.empty()
               ? Item()
               : in_view_for(given.back(), feedback_card({Tone::hint, say("feedback.hint"), joined(given)}), "hint");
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
