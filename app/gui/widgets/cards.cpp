#include "gui/widgets/cards.hpp"

#include <format>

#include "notation/notation.hpp"

namespace millwright::gui {

Item card(Items items, Ink tint) {
    return measured([content = stack(std::move(items)), tint](const Ui& measures, float) {
        const float padding = measures.metrics.card_padding;
        return padded(content, {padding + 2, padding - 2},
                      [tint](Ui& ui, Rect rect) { ui.fill(rect, ui.palette.*tint, 12); });
    });
}

Item feedback_card(const Feedback& feedback, Item close) {
    const Tone tone = feedback.tone;
    const Ink colour = tone == Tone::plain ? &Palette::text : tone == Tone::wrong ? &Palette::wrong : &Palette::accent;
    const Ink tint = tone == Tone::plain   ? &Palette::well
                     : tone == Tone::wrong ? &Palette::wrong_tint
                                           : &Palette::accent_tint;
    const Item sign = tone == Tone::plain  ? Item()
                      : tone == Tone::hint ? icon(Icon::bulb, colour, 19)
                                           : result_badge(tone == Tone::right);
    return spoken(card({row({sign, text(feedback.title, style::subheading.bold().in(colour)).filling(),
                             feedback.badge ? certainty_chip(*feedback.badge) : Item(), std::move(close)}),
                        text(feedback.text)},
                       tint));
}

Item moment_card(const Moment& moment) {
    const Item cup = measured([](const Ui& measures, float) {
        const float radius = measures.metrics.is_small ? 26 : 36;
        return picture({0, 3.1F * radius}, [radius](Ui& ui, Rect rect) {
            constexpr int rays = 12;
            const float grown = ui.progress(ui.shown_since("moment"), 0.6F);
            const Vec centre = rect.centre();
            for (int ray = 0; ray < rays; ++ray) {
                const float angle = full_turn * static_cast<float>(ray) / rays, reach = ray % 2 == 0 ? 1.5F : 1.35F;
                ui.line(centre + polar(1.2F * radius * grown, angle), centre + polar(reach * radius * grown, angle),
                        ui.palette.gold, 3);
            }
            ui.disc(centre, radius * (0.6F + 0.4F * grown), ui.palette.accent);
            draw_icon(ui, Icon::cup, centre, 1.15F * radius * grown, ui.palette.on_accent);
        });
    });
    return stack(
        {cup, spoken(text(moment.title, style::title.centred())), spoken(text(moment.text, style::body.centred()))},
        Gap::tight);
}

Item screen_heading(std::string title, std::string back, Callback leave, Item between) {
    return row({text(std::move(title), style::heading).filling(), std::move(between),
                back_link(std::move(back), std::move(leave))});
}

PanelPage message_page(std::string words) {
    return {720,
            {{.body = {padded(text(std::move(words), style::lesson.muted().centred()), {0, 80})},
              .kind = Panel::Kind::bare}}};
}

void draw_result_badge(Ui& ui, Vec centre, float radius, bool is_right) {
    ui.disc(centre, radius, is_right ? ui.palette.accent : ui.palette.wrong);
    draw_icon(ui, is_right ? Icon::tick : Icon::cross, centre, 1.35F * radius, ui.palette.card);
}

Item result_badge(bool is_right) {
    return picture({24, 24}, [is_right](Ui& ui, Rect rect) { draw_result_badge(ui, rect.centre(), 12, is_right); });
}

Item certainty_chip(Badge badge) {
    const Ink ink = badge.proven() ? &Palette::accent : &Palette::secondary;
    return chip(text_of(badge), ink, ink, badge.proven() ? Icon::shield : Icon::none);
}

std::string signed_men(Score score, int decimals) {
    const std::string digits = std::format("{:.{}f}", in_men(std::abs(score)), decimals);
    return with_decimal_mark(digits.find_first_not_of("0.") == std::string::npos ? digits
                                                                                 : (score > 0 ? "+" : "−") + digits);
}

std::string pretty(Move move) {
    return move.captures() ? to_text(move.without_capture()) + " × " + name(move.capture) : to_text(move);
}

}  // namespace millwright::gui
