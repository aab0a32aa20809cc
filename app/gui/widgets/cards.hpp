// Things to read.
#pragma once

#include "activity/activity.hpp"
#include "gui/draw/icons.hpp"
#include "gui/widgets/ui.hpp"

namespace millwright::gui {

// Draws a raised surface and returns the space inside its padding.
Rect panel(Ui& ui, Rect rect);

// A tinted box as tall as what `fill` puts in it. Returns the box.
Rect card(Ui& ui, Column& column, Colour tint, const std::function<void(Column&)>& fill);
Rect feedback_card(Ui& ui, Column& column, const Feedback& feedback);
// It grows into view from the time `since`.
void moment_card(Ui& ui, Column& column, const Moment& moment, double since);
// A tick or a cross in a disc.
void result_badge(Ui& ui, Vec centre, float radius, bool is_right);

void divider(Ui& ui, Column& column, float gap);

// A rounded tag that starts at, or with Align::right ends at, the anchor. Returns its width.
float chip(Ui& ui, Vec anchor, std::string_view text, Colour colour, Colour tint, Align align = Align::left,
           Icon icon = Icon::none);

// "Proven" with its shield, or "Estimated", ending at the anchor. Returns its width.
float certainty_chip(Ui& ui, Vec anchor, Badge badge);

void stars(Ui& ui, Vec centre, int earned, float size);
// A tick says that a step was got right, so a test has none.
void step_dots(Ui& ui, Rect rect, int current, int count, bool with_ticks);
void progress_bar(Ui& ui, Rect rect, float share);
void progress_ring(Ui& ui, Vec centre, float radius, float width, float share);

// "+1.10", with a true minus sign.
std::string signed_men(Score score, int decimals = 2);
// "d6-d5 × c3"
std::string pretty(Move move);

}  // namespace millwright::gui
