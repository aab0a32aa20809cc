// Words, and the small signs that stand among them.
#pragma once

#include "gui/draw/icons.hpp"
#include "gui/layout/containers.hpp"

namespace millwright::gui {

using Ink = Colour Palette::*;

struct Style {
    Font font, small_font;  // the latter in a small window
    Ink ink;
    Align align;

    constexpr explicit Style(Font always) : Style(always, always) {}
    constexpr Style(Font usual, Font when_small, Ink colour = &Palette::text, Align side = Align::left)
        : font(usual), small_font(when_small), ink(colour), align(side) {}

    constexpr Style in(Ink other) const { return {font, small_font, other, align}; }
    constexpr Style muted() const { return in(&Palette::secondary); }
    constexpr Style accented() const { return in(&Palette::accent); }
    constexpr Style medium() const { return {font.medium(), small_font.medium(), ink, align}; }
    constexpr Style bold() const { return {font.bold(), small_font.bold(), ink, align}; }
    constexpr Style centred() const { return {font, small_font, ink, Align::centre}; }
    constexpr Style right() const { return {font, small_font, ink, Align::right}; }
};

namespace style {
inline constexpr Style display{type::display, type::heading}, title{type::title, type::heading};
inline constexpr Style heading{type::heading, type::lesson.bold()}, section{type::lesson.medium()};
inline constexpr Style lesson{type::lesson, {16, 23}}, subheading{type::subheading}, body{type::body};
inline constexpr Style comment{type::body, type::secondary}, detail{type::secondary};
inline constexpr Style note = detail.muted(), caption = Style{type::caption}.muted();
}  // namespace style

// It wraps. No words make no item.
Item text(std::string words, Style style = style::body);
// With room for so many lines, however few it takes.
Item at_least_lines(int lines, const std::string& words, Style style);
// One line, which ends in an ellipsis if it must: for names, and the rows of long lists.
Item label(std::string words, Style style = style::body);

// A lesson or the coach says it, so a screen reader announces it, and it can be read aloud.
Item spoken(Item item);

Item icon(Icon icon, Ink ink = &Palette::secondary, float size = 18);
// A rounded tag.
Item chip(const std::string& words, Ink ink, Ink tint, Icon sign = Icon::none);
// The same for a drawing: it starts at the anchor. Returns its width.
float draw_chip(Ui& ui, Vec anchor, std::string_view words, Colour colour, Colour tint, Icon sign = Icon::none);
// A number in a disc, or in a ring.
Item numbered(int number, bool is_filled = true);
Item divider();

}  // namespace millwright::gui
