#include "gui/draw/theme.hpp"

#include <cmath>

namespace millwright::gui {
namespace {

// clang-format off
constexpr Palette light{
    .dark = false,
    .page{0xF5F0E7}, .rail{0xEDE6D9}, .card{0xFFFDF9}, .well{0xF3EDE2}, .tray{0xE7DECD}, .hairline{0xE4DBCB},
    .text{0x2B2520}, .secondary{0x6B6054}, .faint{0xA89C8B}, .button_edge{0xD5C9B5},
    .accent{0x1C7466}, .accent_tint{0xE1F0EA}, .on_accent{0xFFFFFF},
    .wrong{0x9A4A0C}, .wrong_tint{0xFBEFD5}, .blunder{0xB5402E}, .blunder_tint{0xFAE6E0}, .gold{0xD99A1F},
    .link{0x24508F}, .link_tint{0xE6F0FF},
    .board_top{0xD3A66D}, .board_bottom{0xC08E55}, .board_lines{0x5B3C1F}, .coordinates{0x4A2F16}};

constexpr Palette dark{
    .dark = true,
    .page{0x191715}, .rail{0x131110}, .card{0x24211E}, .well{0x2F2B27}, .tray{0x3A342E}, .hairline{0x3A3530},
    .text{0xF2ECE2}, .secondary{0xB0A698}, .faint{0x766D62}, .button_edge{0x4C463F},
    .accent{0x62C7B2}, .accent_tint{0x203B35}, .on_accent{0x10251F},
    .wrong{0xEDB94C}, .wrong_tint{0x40341C}, .blunder{0xF48D78}, .blunder_tint{0x3C2723}, .gold{0xEDB94C},
    .link{0x9DC2F7}, .link_tint{0x243247},
    .board_top{0xBA8E5B}, .board_bottom{0xA57747}, .board_lines{0x46290F}, .coordinates{0x2E1A08}};

constexpr Palette contrast{
    .dark = true,
    .page{0x000000}, .rail{0x000000}, .card{0x000000}, .well{0x1C1C1C}, .tray{0x3A3A3A}, .hairline{0xB8B8B8},
    .text{0xFFFFFF}, .secondary{0xF0F0F0}, .faint{0xB8B8B8}, .button_edge{0xFFFFFF},
    .accent{0x5CF5D5}, .accent_tint{0x00332A}, .on_accent{0x000000},
    .wrong{0xFFE14D}, .wrong_tint{0x332A00}, .blunder{0xFFA899}, .blunder_tint{0x3D0F08},
    .gold{0xFFE14D}, .link{0xB5D6FF}, .link_tint{0x0A2140},
    .board_top{0x9E8A68}, .board_bottom{0x9E8A68}, .board_lines{0x000000}, .coordinates{0x000000}};
// clang-format on

}  // namespace

const Palette& palette_of(ColourScheme scheme) {
    return scheme == ColourScheme::contrast ? contrast : scheme == ColourScheme::dark ? dark : light;
}

Colour mixed(Colour a, Colour b, float share) {
    Colour result{0, std::lerp(a.alpha, b.alpha, share)};
    for (const int shift : {0, 8, 16}) {
        const float channel =
            std::lerp(static_cast<float>(a.rgb >> shift & 255), static_cast<float>(b.rgb >> shift & 255), share);
        result.rgb |= static_cast<std::uint32_t>(std::lround(channel)) << shift;
    }
    return result;
}

}  // namespace millwright::gui
