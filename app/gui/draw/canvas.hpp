// Shapes and text, in units, onto the current ImGui window.
#pragma once

#include <imgui.h>

#include <array>
#include <span>
#include <string>
#include <vector>

#include "gui/description.hpp"
#include "gui/draw/fallback_fonts.hpp"
#include "gui/draw/geometry.hpp"
#include "gui/draw/mirror.hpp"
#include "gui/draw/theme.hpp"

namespace millwright::gui {

inline constexpr float ubuntu_height_per_em = 1.121F;  // ImGui sizes a font by ascent plus descent

enum class Align { left, centre, right };

ImU32 packed(Colour colour);

class Canvas {
public:
    // Adds the embedded fonts to the current ImGui context.
    Canvas();

    float scale = 1;
    float least_text = 0;                // no text is smaller, whatever its font
    Description* description = nullptr;  // if set, receives every text that is in view
    Mirror* mirror = nullptr;            // if set, receives those out of view too

    ImVec2 pixels(Vec point) const { return {point.x * scale, point.y * scale}; }
    // On whole pixels, for crisp edges.
    ImVec2 snapped(Vec point) const { return {std::round(point.x * scale), std::round(point.y * scale)}; }
    bool in_view(Rect rect) const;

    void fill(Rect rect, Colour colour, float radius = 0) const;
    void gradient(Rect rect, Colour top, Colour bottom, float radius) const;
    void outline(Rect rect, Colour colour, float radius, float width = 1) const;
    void shadow(Rect rect, float radius) const;
    void disc(Vec centre, float radius, Colour colour) const;
    void ring(Vec centre, float radius, Colour colour, float width) const;
    void arc(Vec centre, float radius, float from, float to, Colour colour, float width) const;
    void dashed_ring(Vec centre, float radius, int dashes, float filled, Colour colour, float width) const;
    // With round ends.
    void line(Vec from, Vec to, Colour colour, float width) const;
    void path(std::span<const Vec> points, Colour colour, float width, bool closed = false) const;
    void polygon(std::span<const Vec> clockwise_points, Colour colour) const;

    // For ImGui's own widgets; end it with ImGui::PopFont.
    void push_font(Font font) const { ImGui::PushFont(face(font), pixel_size(font)); }
    // Letters that our font lacks are there from the next frame on. Labels and paragraphs ask by themselves.
    void ask_for_letters(std::string_view text) const { fallbacks_.look_at(text); }
    bool waits_for_letters() const { return fallbacks_.is_wanted(); }
    void fetch_letters();
    float width_of(std::string_view text, Font font) const;
    // The font, or one down to `least` in size in which the text fits.
    Font fitted(std::string_view text, Font font, float width, float least) const;
    // One line, centred vertically. If it is too wide it shrinks a little, and then gets an ellipsis. Returns its
    // width.
    float label(Rect rect, std::string_view text, Font font, Colour colour, Align align = Align::left) const;
    std::vector<std::string_view> wrapped(std::string_view text, Font font, float width) const;
    // Returns its height.
    float paragraph(Rect rect, std::string_view text, Font font, Colour colour, Align align = Align::left) const;

    // Words for a screen reader alone: what a drawing shows, or what an icon does.
    void mention(Rect rect, std::string_view words, Role role = Role::text) const;
    Rect in_pixels(Rect rect) const { return {rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale}; }

    // No other text belongs here. The texts written within it since `first` are its own.
    void claim(Rect rect, const std::string& name, std::size_t first) const;
    std::size_t inscribed() const { return description ? description->inscriptions.size() : 0; }

private:
    void write(Rect rect, std::string_view text, Font font, Colour colour, Align align, bool is_cut) const;
    void inscribe(Rect ink, std::string_view text, bool is_cut) const;
    std::size_t fitting(std::string_view text, Font font, float width) const;
    void note(Rect rect, std::string_view text, Font font) const;
    ImFont* face(Font font) const { return fonts_[static_cast<int>(font.weight)]; }
    float pixel_size(Font font) const;

    std::array<ImFont*, 3> fonts_{};
    mutable FallbackFonts fallbacks_;
};

}  // namespace millwright::gui
