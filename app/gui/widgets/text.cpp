#include "gui/widgets/text.hpp"

namespace millwright::gui {
namespace {

constexpr float least_wrapped_width = 130, least_label_width = 60;

Font font_in(const Ui& ui, const Style& style) { return ui.metrics.is_small ? style.small_font : style.font; }

struct Text final : Widget {
    std::string words;
    Style style;

    Text(std::string said, Style how) : words(std::move(said)), style(how) {}

    std::string_view longest_word(const Ui& ui) const {
        std::string_view longest;
        float most = 0;
        for (std::string_view rest = words; !rest.empty();) {
            const std::string_view word = rest.substr(0, rest.find_first_of(" \n"));
            if (const float width = 2 * word.size() > longest.size() ? ui.width_of(word, style.font) : 0;
                width > most) {
                longest = word;
                most = width;
            }
            rest.remove_prefix(std::min(rest.size(), word.size() + 1));
        }
        return longest;
    }

    // Large text shrinks rather than break a word.
    Font font_within(const Ui& ui, float width) const {
        const Font usual = ui.enlarged(font_in(ui, style));
        if (ui.width_of(words, usual) <= width + 1) return usual;
        const float size =
            ui.fitted(longest_word(ui), usual, width - 1, std::min(type::secondary.size, style.font.size)).size;
        return {size, usual.line * size / usual.size, usual.weight};
    }

    Widths widths(const Ui& ui) const override {
        const Font font = ui.enlarged(font_in(ui, style));
        const float whole = ui.width_of(words, font) + 1;
        return {std::min(whole, std::max(least_wrapped_width, ui.width_of(longest_word(ui), font) + 1)), whole};
    }

    float height(const Ui& ui, float width) const override {
        const Font font = font_within(ui, width);
        return font.line * static_cast<float>(ui.wrapped(words, font, width).size());
    }

    void draw(Ui& ui, Rect rect) const override {
        if (ui.mirror || ui.in_view(rect))
            ui.paragraph(rect, words, font_within(ui, rect.w), ui.palette.*style.ink, style.align);
    }
};

struct Spoken final : Widget {
    Item item;

    explicit Spoken(Item held) : item(std::move(held)) {}
    Widths widths(const Ui& ui) const override { return item.widths(ui); }
    float height(const Ui& ui, float width) const override { return item.height(ui, width); }
    void draw(Ui& ui, Rect rect) const override {
        const bool was_speech = ui.mirror && std::exchange(ui.mirror->is_speech, true);
        item.draw(ui, rect);
        if (ui.mirror) ui.mirror->is_speech = was_speech;
    }
};

struct Label final : Widget {
    std::string words;
    Style style;

    Label(std::string said, Style how) : words(std::move(said)), style(how) {}

    Widths widths(const Ui& ui) const override {
        const float whole = ui.width_of(words, ui.enlarged(font_in(ui, style))) + 1;
        return {std::min(whole, least_label_width), whole};
    }
    float height(const Ui& ui, float) const override { return ui.enlarged(font_in(ui, style)).line; }
    void draw(Ui& ui, Rect rect) const override {
        ui.label(rect, words, ui.control_font(words, font_in(ui, style), rect.w), ui.palette.*style.ink, style.align);
    }
};

float chip_width(const Ui& ui, std::string_view words, Icon sign) {
    return ui.width_of(words, type::caption.medium()) + (sign == Icon::none ? 18 : 37);
}

}  // namespace

Item text(std::string words, Style style) { return words.empty() ? Item() : Text(std::move(words), style); }

Item at_least_lines(int lines, const std::string& words, Style style) {
    return measured([=](const Ui& ui, float) {
        return at_least_high(text(words, style), static_cast<float>(lines) * ui.enlarged(font_in(ui, style)).line);
    });
}

Item label(std::string words, Style style) { return Label(std::move(words), style); }

Item spoken(Item item) { return item ? Spoken(std::move(item)) : Item(); }

Item icon(Icon icon, Ink ink, float size) {
    return picture({size, size}, [=](Ui& ui, Rect rect) { draw_icon(ui, icon, rect.centre(), size, ui.palette.*ink); });
}

float draw_chip(Ui& ui, Vec anchor, std::string_view words, Colour colour, Colour tint, Icon sign) {
    const float width = chip_width(ui, words, sign);
    Rect rect{anchor.x, anchor.y - 11, width, 22};
    ui.fill(rect, tint, 11);
    rect = rect.inset(9, 0);
    if (sign != Icon::none) draw_icon(ui, sign, rect.cut_left(14, 5).centre(), 14, colour);
    ui.label(rect, words, type::caption.medium(), colour);
    return width;
}

Item chip(const std::string& words, Ink ink, Ink tint, Icon sign) {
    if (words.empty()) return {};
    return measured([=](const Ui& measures, float) {
        return picture({chip_width(measures, words, sign), 22}, [=](Ui& ui, Rect rect) {
            // A tint like its ink is a wash of it.
            const Colour ground = (ui.palette.*tint).faded(tint == ink ? 0.14F : 1);
            draw_chip(ui, {rect.x, rect.centre().y}, words, ui.palette.*ink, ground, sign);
        });
    });
}

Item numbered(int number, bool is_filled) {
    return picture({26, 26}, [=](Ui& ui, Rect rect) {
        is_filled ? ui.disc(rect.centre(), 13, ui.palette.accent) : ui.ring(rect.centre(), 12, ui.palette.faint, 1.3F);
        ui.label(rect, std::to_string(number), type::caption.bold(),
                 is_filled ? ui.palette.on_accent : ui.palette.secondary, Align::centre);
    });
}

Item divider() {
    return measured([](const Ui& measures, float) {
        return picture({0, measures.metrics.is_small ? 3.F : 11.F},
                       [](Ui& ui, Rect rect) { ui.fill({rect.x, rect.centre().y, rect.w, 1}, ui.palette.hairline); });
    });
}

}  // namespace millwright::gui
