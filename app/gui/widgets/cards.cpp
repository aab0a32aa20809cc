#include "gui/widgets/cards.hpp"

#include <cstdio>

#include "notation/notation.hpp"

namespace millwright::gui {

Rect panel(Ui& ui, Rect rect) {
    ui.shadow(rect, 16);
    ui.fill(rect, ui.palette.card, 16);
    ui.outline(rect, ui.palette.hairline, 16);
    return rect.inset(ui.padding(), ui.compact ? 16 : 24);
}

Rect card(Ui& ui, Column& column, Colour tint, const std::function<void(Column&)>& fill) {
    const float padding = ui.compact ? 12 : 18;
    ImDrawList* list = ImGui::GetWindowDrawList();
    // The content is drawn first, to learn its height, and the box is slipped underneath.
    ImDrawListSplitter layers;
    layers.Split(list, 2);
    layers.SetCurrentChannel(list, 1);
    Column inner(Rect{column.x, column.y, column.w, 0}.inset(padding + 2, padding - 2));
    fill(inner);
    const Rect box = column.take(inner.y + padding - 2 - column.y, 12);
    layers.SetCurrentChannel(list, 0);
    ui.fill(box, tint, 12);
    layers.Merge(list);
    return box;
}

Rect feedback_card(Ui& ui, Column& column, const Feedback& feedback) {
    const Palette& palette = ui.palette;
    const Tone tone = feedback.tone;
    const Colour colour = tone == Tone::plain ? palette.text : tone == Tone::wrong ? palette.wrong : palette.accent;
    const Colour tint = tone == Tone::plain   ? palette.well
                        : tone == Tone::wrong ? palette.wrong_tint
                                              : palette.accent_tint;
    return card(ui, column, tint, [&](Column& inner) {
        Rect title = inner.take(26, feedback.text.empty() ? 0 : 6);
        if (tone == Tone::hint) {
            draw_icon(ui, Icon::bulb, title.cut_left(18, 8).centre(), 19, colour);
        } else if (tone != Tone::plain) {
            result_badge(ui, title.cut_left(24, 10).centre(), 12, tone == Tone::right);
        }
        if (feedback.badge) title.w -= certainty_chip(ui, {title.right(), title.centre().y}, *feedback.badge);
        // A long title goes on below.
        const std::string heading = ui.letters.reworded(feedback.title);
        const Font font = ui.control_font(heading, type::subheading.bold(), title.w);
        inner.y += std::max(0.F, ui.paragraph(title.moved(0, 1), heading, {font.size, 24, font.weight}, colour) - 24);
        ui.text(inner, feedback.text, type::body, palette.text);
    });
}

void moment_card(Ui& ui, Column& column, const Moment& moment, double since) {
    constexpr int rays = 12;
    const float grown = ui.progress(since, 0.6F), radius = ui.compact ? 26 : 36;
    const Vec centre = column.take(3.1F * radius, 4).centre();
    for (int ray = 0; ray < rays; ++ray) {
        const float angle = full_turn * static_cast<float>(ray) / rays, reach = ray % 2 == 0 ? 1.5F : 1.35F;
        ui.line(centre + polar(1.2F * radius * grown, angle), centre + polar(reach * radius * grown, angle),
                ui.palette.gold, 3);
    }
    ui.disc(centre, radius * (0.6F + 0.4F * grown), ui.palette.accent);
    draw_icon(ui, Icon::cup, centre, 1.15F * radius * grown, ui.palette.on_accent);
    ui.text(column, moment.title, ui.title_font(), ui.palette.text, 4, Align::centre);
    ui.text(column, moment.text, type::body, ui.palette.text, 10, Align::centre);
}

void result_badge(Ui& ui, Vec centre, float radius, bool is_right) {
    ui.disc(centre, radius, is_right ? ui.palette.accent : ui.palette.wrong);
    draw_icon(ui, is_right ? Icon::tick : Icon::cross, centre, 1.35F * radius, ui.palette.card);
}

void divider(Ui& ui, Column& column, float gap) {
    column.y += gap;
    ui.fill(column.take(1, gap), ui.palette.hairline);
}

float chip(Ui& ui, Vec anchor, std::string_view text, Colour colour, Colour tint, Align align, Icon icon) {
    const Font font = type::caption.medium();
    const float width = ui.width_of(text, font) + (icon == Icon::none ? 18 : 37);
    Rect rect{anchor.x - (align == Align::right    ? width
                          : align == Align::centre ? width / 2
                                                   : 0),
              anchor.y - 11, width, 22};
    ui.fill(rect, tint, 11);
    rect = rect.inset(9, 0);
    if (icon != Icon::none) draw_icon(ui, icon, rect.cut_left(14, 5).centre(), 14, colour);
    ui.label(rect, text, font, colour);
    return width;
}

float certainty_chip(Ui& ui, Vec anchor, Badge badge) {
    const bool proven = badge.proven();
    return chip(ui, anchor, text_of(badge), proven ? ui.palette.accent : ui.palette.secondary,
                (proven ? ui.palette.accent : ui.palette.faint).faded(0.16F), Align::right,
                proven ? Icon::shield : Icon::none);
}

void stars(Ui& ui, Vec centre, int earned, float size) {
    for (int i = 0; i < 3; ++i)
        draw_icon(ui, i < earned ? Icon::star : Icon::star_outline, centre + Vec{(i - 1) * size * 1.12F, 0}, size,
                  i < earned ? ui.palette.gold : ui.palette.faint);
}

void step_dots(Ui& ui, Rect rect, int current, int count, bool with_ticks) {
    const std::string words = say("ui.of", {{"number", std::min(current + 1, count)}, {"all", count}});
    rect.w -= ui.label(rect, words, type::secondary, ui.palette.secondary, Align::right) + 8;
    const float pitch = std::min(26.F, rect.w / count);
    const float radius = std::min(9.F, pitch / 2 - 1);
    for (int i = 0; i < count; ++i) {
        const Vec centre{rect.x + radius + i * pitch, rect.centre().y};
        if (i < current && !with_ticks) {
            ui.disc(centre, radius * 0.6F, ui.palette.secondary);
        } else if (i < current) {
            ui.disc(centre, radius, ui.palette.accent);
            draw_icon(ui, Icon::tick, centre, radius * 1.3F, ui.palette.on_accent);
        } else if (i == current) {
            ui.ring(centre, radius - 1, ui.palette.accent, 2);
            ui.disc(centre, radius * 0.45F, ui.palette.accent);
        } else {
            ui.ring(centre, radius * 0.55F, ui.palette.faint, 1.4F);
        }
    }
}

void progress_bar(Ui& ui, Rect rect, float share) {
    ui.fill(rect, ui.palette.tray, rect.h / 2);
    if (share > 0) ui.fill({rect.x, rect.y, std::max(rect.h, rect.w * share), rect.h}, ui.palette.accent, rect.h / 2);
}

void progress_ring(Ui& ui, Vec centre, float radius, float width, float share) {
    ui.ring(centre, radius, ui.palette.tray, width);
    if (share <= 0) return;
    const float from = -full_turn / 4;
    const float to = from + share * full_turn;
    ui.arc(centre, radius, from, to, ui.palette.accent, width);
    for (const float end : {from, to}) ui.disc(centre + polar(radius, end), width / 2, ui.palette.accent);
}

std::string signed_men(Score score, int decimals) {
    std::array<char, 16> digits{};
    std::snprintf(digits.data(), digits.size(), "%.*f", decimals, in_men(std::abs(score)));
    const std::string text = digits.data();
    return with_decimal_mark(text.find_first_not_of("0.") == std::string::npos ? text : (score > 0 ? "+" : "−") + text);
}

std::string pretty(Move move) {
    return move.captures() ? to_text(move.without_capture()) + " × " + name(move.capture) : to_text(move);
}

}  // namespace millwright::gui
