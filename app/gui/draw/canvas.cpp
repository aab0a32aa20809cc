#include "gui/draw/canvas.hpp"

#include <imgui_internal.h>

namespace millwright::embedded {
std::span<const std::string_view> fonts();
}

namespace millwright::gui {
namespace {

constexpr float smallest_size = 11.5F;

ImDrawList& list() { return *ImGui::GetWindowDrawList(); }

// ImGui 1.92.8 swapped these arguments, and either order compiles.
void stroke_the_path(Colour colour, float width, bool closed) {
    const ImDrawFlags flags = closed ? ImDrawFlags_Closed : 0;
#if IMGUI_VERSION_NUM >= 19280
    list().PathStroke(packed(colour), width, flags);
#else
    list().PathStroke(packed(colour), flags, width);
#endif
}

}  // namespace

ImU32 packed(Colour colour) {
    const auto alpha = static_cast<ImU32>(std::clamp(colour.alpha, 0.F, 1.F) * 255);
    return IM_COL32(colour.rgb >> 16, colour.rgb >> 8 & 255, colour.rgb & 255, alpha);
}

Canvas::Canvas() {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    for (std::size_t i = 0; const std::string_view file : embedded::fonts()) {
        fonts_[i++] = ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()),
                                                                 static_cast<int>(file.size()), 17, &config);
        FallbackFonts::add_the_last_resort();
    }
}

void Canvas::fetch_letters() { fallbacks_.add_to(fonts_, ubuntu_height_per_em); }

bool Canvas::in_view(Rect rect) const {
    return ImGui::IsRectVisible(pixels({rect.x, rect.y}), pixels({rect.right(), rect.bottom()}));
}

void Canvas::fill(Rect rect, Colour colour, float radius) const {
    if (rect.w <= 0 || rect.h <= 0) return;
    list().AddRectFilled(snapped({rect.x, rect.y}), snapped({rect.right(), rect.bottom()}), packed(colour),
                         radius * scale);
}

void Canvas::gradient(Rect rect, Colour top, Colour bottom, float radius) const {
    const int first = list().VtxBuffer.Size;
    fill(rect, top, radius);
    ImGui::ShadeVertsLinearColorGradientKeepAlpha(&list(), first, list().VtxBuffer.Size, pixels({rect.x, rect.y}),
                                                  pixels({rect.x, rect.bottom()}), packed(top), packed(bottom));
}

void Canvas::outline(Rect rect, Colour colour, float radius, float width) const {
    const ImVec2 first = snapped({rect.x, rect.y}), last = snapped({rect.right(), rect.bottom()});
    list().PathRect({first.x + 0.5F, first.y + 0.5F}, {last.x - 0.5F, last.y - 0.5F}, radius * scale);
    stroke_the_path(colour, width * scale, true);
}

// Only the rims: the middle is about to be covered, and to fill it five times would be most of a frame's work.
void Canvas::shadow(Rect rect, float radius) const {
    constexpr float drop = 3;
    for (int layer = 1; layer <= 5; ++layer) {
        const float reach = 1.6F * layer, width = reach + drop + 1, middle = reach - width / 2;
        outline(rect.inset(-middle).moved(0, drop), ink::shadow.faded(0.012F), radius + middle, width);
    }
}

void Canvas::disc(Vec centre, float radius, Colour colour) const {
    list().AddCircleFilled(pixels(centre), radius * scale, packed(colour));
}

void Canvas::ring(Vec centre, float radius, Colour colour, float width) const {
    list().AddCircle(pixels(centre), radius * scale + 0.5F, packed(colour), 0, width * scale);
}

void Canvas::arc(Vec centre, float radius, float from, float to, Colour colour, float width) const {
    if (to <= from) return;
    list().PathArcTo(pixels(centre), radius * scale, from, to, 3 + static_cast<int>((to - from) * 10));
    stroke_the_path(colour, width * scale, false);
}

void Canvas::dashed_ring(Vec centre, float radius, int dashes, float filled, Colour colour, float width) const {
    const float step = full_turn / dashes;
    for (int dash = 0; dash < dashes; ++dash)
        arc(centre, radius, step * (dash + 0.3F), step * (dash + 0.3F + filled), colour, width);
}

void Canvas::line(Vec from, Vec to, Colour colour, float width) const {
    const float angle = std::atan2(to.y - from.y, to.x - from.x);
    const int segments = width * scale > 12 ? 16 : 4;
    list().PathArcTo(pixels(to), width * scale / 2, angle - full_turn / 4, angle + full_turn / 4, segments);
    list().PathArcTo(pixels(from), width * scale / 2, angle + full_turn / 4, angle + 3 * full_turn / 4, segments);
    list().PathFillConvex(packed(colour));
}

void Canvas::path(std::span<const Vec> points, Colour colour, float width, bool closed) const {
    for (const Vec point : points) list().PathLineTo(pixels(point));
    stroke_the_path(colour, width * scale, closed);
}

void Canvas::polygon(std::span<const Vec> clockwise_points, Colour colour) const {
    for (const Vec point : clockwise_points) list().PathLineTo(pixels(point));
    list().PathFillConcave(packed(colour));
}

float Canvas::pixel_size(Font font) const {
    return std::round(std::max(font.size, least_text) * ubuntu_height_per_em * scale);
}

float Canvas::width_of(std::string_view text, Font font) const {
    if (text.empty()) return 0;
    return face(font)->CalcTextSizeA(pixel_size(font), FLT_MAX, 0, &text.front(), &text.back() + 1).x / scale;
}

// The bytes that fit the width: at least one whole character.
std::size_t Canvas::fitting(std::string_view text, Font font, float width) const {
    const char* end = nullptr;
    face(font)->CalcTextSizeA(pixel_size(font), width * scale + 1, 0, &text.front(), &text.back() + 1, &end);
    if (end == &text.front()) return std::max(1, ImTextCountUtf8BytesFromChar(end, &text.back() + 1));
    return end - &text.front();
}

void Canvas::inscribe(Rect ink, std::string_view text, bool is_cut) const {
    const ImGuiWindow& window = *ImGui::GetCurrentWindow();
    if (!description || (window.Flags & ImGuiWindowFlags_Tooltip) != 0) return;
    const ImVec2 low = list().GetClipRectMin(), high = list().GetClipRectMax();
    const Rect seen = ink.within({low.x / scale, low.y / scale, (high.x - low.x) / scale, (high.y - low.y) / scale});
    const bool can_scroll = window.ParentWindow && window.ScrollMax.y > 0;
    is_cut = is_cut || seen.w < ink.w - 1 || (seen.h < ink.h - 1 && !can_scroll);
    if (seen.h > 0 || is_cut) description->inscriptions.push_back({std::string(text), seen, is_cut});
}

void Canvas::claim(Rect rect, const std::string& name, std::size_t first) const {
    if (!description) return;
    std::vector<Inscription>& all = description->inscriptions;
    const bool is_cut = std::ranges::any_of(std::span(all).subspan(first), &Inscription::is_cut);
    const std::string text = first < all.size() ? all[first].text : name;
    all.resize(first);
    inscribe(rect, text, is_cut);
}

void Canvas::write(Rect rect, std::string_view text, Font font, Colour colour, Align align, bool is_cut) const {
    if (text.empty() || (!description && !in_view(rect))) return;
    ask_for_letters(text);
    const float width = align == Align::left && !description ? 0 : width_of(text, font);
    const float slack = align == Align::left ? 0 : rect.w - width;
    const Vec corner{rect.x + (align == Align::centre ? slack / 2 : slack),
                     rect.centre().y - pixel_size(font) / scale / 2};
    const float size = pixel_size(font) / scale / ubuntu_height_per_em;
    inscribe({corner.x, rect.centre().y - size / 2, width, size}, text, is_cut);
    if (description && size < description->smallest_text) description->smallest_text = size;
    if (in_view(rect))
        list().AddText(face(font), pixel_size(font), snapped(corner), packed(colour), &text.front(), &text.back() + 1);
}

void Canvas::mention(Rect rect, std::string_view words, Role role) const {
    if (mirror) mirror->add_words(role, words, in_pixels(rect));
}

void Canvas::note(Rect rect, std::string_view text, Font font) const {
    mention(rect, text, font.weight == Weight::bold && font.size >= type::lesson.size ? Role::heading : Role::text);
    if (description && !text.empty() && in_view(rect)) description->texts.emplace_back(text);
}

Font Canvas::fitted(std::string_view text, Font font, float width, float least) const {
    while (font.size - 0.5F >= least && width_of(text, font) > width + 1) font.size -= 0.5F;
    return font;
}

float Canvas::label(Rect rect, std::string_view text, Font font, Colour colour, Align align) const {
    std::string shortened;
    const std::string_view whole = text;
    if (!text.empty() && width_of(text, font) > rect.w + 1) {
        const Font smaller = fitted(text, font, rect.w, std::max(smallest_size, 0.85F * font.size));
        if (width_of(text, smaller) <= rect.w + 1) {
            font = smaller;
        } else {
            shortened = std::string(text.substr(0, fitting(text, font, rect.w - width_of("…", font)))) + "…";
            text = shortened;
        }
    }
    note(rect, description ? text : whole, font);
    write(rect, text, font, colour, align, !shortened.empty());
    return width_of(text, font);
}

std::vector<std::string_view> Canvas::wrapped(std::string_view text, Font font, float width) const {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view rest = text.substr(0, text.find('\n'));
        std::size_t end = rest.empty() ? 0 : fitting(rest, font, width);
        if (const std::size_t space = rest.rfind(' ', end); end < rest.size() && space != std::string_view::npos)
            end = space;
        lines.push_back(rest.substr(0, end));
        text.remove_prefix(end);
        if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
    }
    return lines;
}

float Canvas::paragraph(Rect rect, std::string_view text, Font font, Colour colour, Align align) const {
    float height = 0;
    for (const std::string_view row : wrapped(text, font, rect.w)) {
        const std::size_t end = row.data() - text.data() + row.size();
        const bool splits_a_word = end < text.size() && text[end] != ' ' && text[end] != '\n';
        write({rect.x, rect.y + height, rect.w, font.line}, row, font, colour, align, splits_a_word);
        height += font.line;
    }
    note({rect.x, rect.y, rect.w, height}, text, font);
    return height;
}

}  // namespace millwright::gui
