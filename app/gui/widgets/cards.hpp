// Things to read.
#pragma once

#include "activity/activity.hpp"
#include "gui/layout/page_layout.hpp"
#include "gui/widgets/buttons.hpp"

namespace millwright::gui {

// A tinted box.
Item card(Items items, Ink tint = &Palette::well);
// `close` may be a button for its corner.
Item feedback_card(const Feedback& feedback, Item close = {});
// It grows into view.
Item moment_card(const Moment& moment);
// A title, and at the right the way back.
Item screen_heading(std::string title, std::string back, Callback leave, Item between = {});

// A page with nothing to show but that.
PanelPage message_page(std::string words);

// A tick or a cross in a disc.
void draw_result_badge(Ui& ui, Vec centre, float radius, bool is_right);
Item result_badge(bool is_right);
// "Proven" with its shield, or "Estimated".
Item certainty_chip(Badge badge);

// "+1.10", with a true minus sign.
std::string signed_men(Score score, int decimals = 2);
// "d6-d5 × c3"
std::string pretty(Move move);

}  // namespace millwright::gui
