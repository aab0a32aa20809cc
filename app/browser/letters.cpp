#include "browser/letters.hpp"

#include <imgui_internal.h>

#include "browser/bridge.hpp"
#include "gui/draw/canvas.hpp"

namespace millwright::browser {
namespace {

bool is_a_letter(ImFontAtlas*, ImFontConfig*, ImWchar letter) {
    return letter >= 160 && letter != IM_UNICODE_CODEPOINT_INVALID;
}

bool draw_letter(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void*, ImWchar letter,
                 ImFontGlyph* glyph, float* advance) {
    if (!is_a_letter(atlas, source, letter)) return false;
    // A square that reaches well past the line on every side.
    const int side = 2 * static_cast<int>(baked->Size), margin = side / 4;
    std::vector<unsigned char> coverage(static_cast<std::size_t>(side) * side);
    const float width = call({{"type", "draw-letter"},
                              {"letter", letter},
                              {"size", baked->Size / gui::ubuntu_height_per_em},
                              {"side", side},
                              {"x", margin},
                              {"y", margin + std::lround(baked->Ascent)},
                              {"into", address_of(coverage.data())}});
    if (advance) {
        *advance = width;
        return true;
    }
    glyph->PackId = ImFontAtlasPackAddRect(atlas, side, side);
    if (glyph->PackId == ImFontAtlasRectId_Invalid) return false;
    glyph->Codepoint = letter;
    glyph->AdvanceX = width;
    glyph->Visible = true;
    glyph->X0 = glyph->Y0 = static_cast<float>(-margin);
    glyph->X1 = glyph->Y1 = static_cast<float>(side - margin);
    ImFontAtlasBakedSetFontGlyphBitmap(atlas, baked, source, glyph, ImFontAtlasPackGetRect(atlas, glyph->PackId),
                                       coverage.data(), ImTextureFormat_Alpha8, side);
    return true;
}

}  // namespace

const ImFontLoader& browsers_letters() {
    static const ImFontLoader loader = [] {
        ImFontLoader made;
        made.Name = "browser";
        made.FontSrcContainsGlyph = is_a_letter;
        made.FontBakedLoadGlyph = draw_letter;
        return made;
    }();
    return loader;
}

}  // namespace millwright::browser
