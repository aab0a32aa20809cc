#include "gui/draw/fallback_fonts.hpp"

#include <imgui_internal.h>

#include <fstream>
#include <map>
#include <utility>

// Our own copy of ImGui's font reader, to try a font before ImGui stops at one that it cannot read.
#define STBRP_STATIC
#define STB_RECT_PACK_IMPLEMENTATION
#include <imstb_rectpack.h>
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <imstb_truetype.h>

namespace millwright::gui {
namespace {

// ImGui reads from a font's bytes as long as it lives.
std::map<Path, std::string>& fonts_in_use() {
    static std::map<Path, std::string> files;
    return files;
}

std::string bytes_of_font(const Path& file) {
    std::error_code error;
    const auto size = std::filesystem::file_size(file, error);
    std::string bytes(error ? 0 : size, '\0');
    return std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)) ? bytes : std::string();
}

// Its ascent and descent over its em, if ImGui can read it and it has the letter.
std::optional<float> height_if_it_has(const std::string& bytes, int index, ImWchar letter) {
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    const int offset = bytes.size() < 64 ? -1 : stbtt_GetFontOffsetForIndex(data, index);
    stbtt_fontinfo font{};
    if (offset < 0 || !stbtt_InitFont(&font, data, offset) || stbtt_FindGlyphIndex(&font, letter) == 0)
        return std::nullopt;
    return stbtt_ScaleForMappingEmToPixels(&font, 1) / stbtt_ScaleForPixelHeight(&font, 1);
}

bool borrow(ImWchar letter, std::span<ImFont* const> fonts, float height_per_em) {
    for (const auto& [file, index] : system_fonts_for(letter)) {
        const auto [entry, is_new] = fonts_in_use().try_emplace(file);
        std::string& bytes = entry->second;
        if (is_new) bytes = bytes_of_font(file);
        const auto height = height_if_it_has(bytes, index, letter);
        if (!height && is_new) fonts_in_use().erase(entry);
        if (!height) continue;
        for (ImFont* font : fonts) {
            ImFontConfig config;
            config.MergeMode = true;
            config.DstFont = font;
            config.FontDataOwnedByAtlas = false;
            config.FontNo = index;
            ImGui::GetIO().Fonts->AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()),
                                                       font->LegacySize * *height / height_per_em, &config);
            // Before 1.92.6, ImGui remembers that the letter was missing.
            ImFontAtlasFontDiscardBakes(ImGui::GetIO().Fonts, font, 0);
        }
        return true;
    }
    return false;
}

}  // namespace

void FallbackFonts::add_the_last_resort() {
    if (!last_resort) return;
    ImFontConfig config;
    config.MergeMode = true;
    config.FontLoader = last_resort;
    ImGui::GetIO().Fonts->AddFont(&config);
}

void FallbackFonts::look_at(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        unsigned letter = static_cast<unsigned char>(text[at]);
        at += letter < 128 ? 1 : std::max(1, ImTextCharFromUtf8(&letter, &text[at], &text.back() + 1));
        if (letter >= 160 && letter < IM_UNICODE_CODEPOINT_INVALID && seen_.insert(letter).second)
            wanted_.push_back(letter);
    }
}

void FallbackFonts::add_to(std::span<ImFont* const> fonts, float height_per_em) {
    constexpr int most_sources = 12;  // ImGui numbers a font's sources in four bits
    for (const ImWchar letter : std::exchange(wanted_, {})) {
        if (fonts[0]->IsGlyphInFont(letter) || hopeless_blocks_.contains(letter >> 8) ||
            fonts[0]->Sources.Size >= most_sources)
            continue;
        if (!borrow(letter, fonts, height_per_em)) hopeless_blocks_.insert(letter >> 8);
    }
}

}  // namespace millwright::gui
