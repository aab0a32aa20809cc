#pragma once

#include <array>
#include <cstdint>

#include "profile/settings.hpp"

namespace millwright::gui {

struct Colour {
    std::uint32_t rgb = 0;
    float alpha = 1;

    constexpr Colour faded(float share) const { return {rgb, alpha * share}; }
};
Colour mixed(Colour a, Colour b, float share);

struct Palette {
    bool dark;
    Colour page, rail, card, well, tray, hairline;
    Colour text, secondary, faint, button_edge;
    Colour accent, accent_tint, on_accent;
    Colour wrong, wrong_tint, blunder, blunder_tint, gold, link, link_tint;
    Colour board_top, board_bottom, board_lines, coordinates;
};
const Palette& palette_of(ColourScheme scheme);

// On the board these are the same in every theme.
namespace ink {
inline constexpr Colour white_man{0xE2D7C2}, white_shine{0xFFFDF7}, white_rim{0x9C8A6C};
inline constexpr Colour black_man{0x181615}, black_shine{0x45413E}, black_rim{0x0B0A09}, black_rim_on_dark{0xC2B8A9};
inline constexpr Colour guide{0x14685B}, guide_pale{0xD5F7EA}, wrong{0x9A4A0C}, wrong_pale{0xFFE7B8};
inline constexpr Colour played{0xB5402E}, mill{0xFFE38A}, hover{0x2D5FA8}, hover_pale{0xE6F0FF};
inline constexpr Colour chalk{0xFFFFFF}, shadow{0x000000}, notice{0x2B2520};
inline constexpr std::array pens{Colour{0x3D9BFF}, Colour{0xFF5A4F}, Colour{0x35C759}, Colour{0xFFD60A}};
}  // namespace ink

enum class Weight { regular, medium, bold };

struct Font {
    float size, line;
    Weight weight = Weight::regular;

    constexpr Font medium() const { return {size, line, Weight::medium}; }
    constexpr Font bold() const { return {size, line, Weight::bold}; }
};

namespace type {
inline constexpr Font display{32, 40, Weight::bold}, title{28, 36, Weight::bold}, heading{22, 30, Weight::bold};
inline constexpr Font lesson{18, 28}, subheading{16, 24, Weight::medium}, body{15, 22}, secondary{14, 20},
    caption{12.5F, 17};
}  // namespace type

}  // namespace millwright::gui
