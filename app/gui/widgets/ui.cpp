#include "gui/widgets/ui.hpp"

#include <imgui_internal.h>

namespace millwright::gui {
namespace {

constexpr float scrollbar_room = 14;  // taken from the padding, so text keeps its width when a scrollbar appears
constexpr float overhang = 10;        // for highlights and shadows that reach past a column

constexpr float focus_margin = 36, arrow_scroll = 48;

}  // namespace

void Ui::begin_frame() {
    fetch_letters();
    moving_ = false;
    sounds.clear();
    focus.begin_frame();
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {};
    style.ItemSpacing = {};
    style.WindowBorderSize = 0;
    style.ScrollbarSize = 8 * scale;
    style.ScrollbarRounding = 4 * scale;
#if IMGUI_VERSION_NUM >= 19230
    style.ScrollbarPadding = 2 * scale;
#endif
    style.GrabMinSize = 24 * scale;
    style.CircleTessellationMaxError = 0.12F;
    style.FontSizeBase = std::round(17 * scale);  // sets how far the wheel scrolls
    const auto set = [&](ImGuiCol slot, Colour colour) {
        style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(packed(colour));
    };
    ImGui::GetIO().ConfigInputTextCursorBlink = false;  // blinking would keep an idle window drawing
    set(ImGuiCol_Text, palette.text);
    set(ImGuiCol_TextDisabled, palette.secondary);
    set(ImGuiCol_InputTextCursor, palette.text);
    set(ImGuiCol_TextSelectedBg, palette.accent.faded(0.3F));
    set(ImGuiCol_FrameBg, palette.page.faded(0));
    set(ImGuiCol_NavCursor, palette.page.faded(0));
    set(ImGuiCol_WindowBg, palette.page);
    set(ImGuiCol_ScrollbarBg, palette.page.faded(0));
    set(ImGuiCol_ScrollbarGrab, palette.faint);
    set(ImGuiCol_ScrollbarGrabHovered, palette.secondary);
    set(ImGuiCol_ScrollbarGrabActive, palette.secondary);
}

float Ui::progress(double start, float seconds) {
    const float share = reduced_motion ? 1 : std::clamp(static_cast<float>(now() - start) / seconds, 0.F, 1.F);
    moving_ = moving_ || share < 1;
    return 1 - (1 - share) * (1 - share) * (1 - share);
}

float Ui::eased(ImGuiID id, float target, float seconds) {
    Easing& easing = easings_.try_emplace(id, target, target, -1e9).first->second;
    const auto value = [&] { return std::lerp(easing.from, easing.to, progress(easing.start, seconds)); };
    if (easing.to != target) easing = {value(), target, now()};
    return value();
}

Touch Ui::touch(const std::string& name, Rect rect, bool enabled, Reach reach) {
    if (!enabled || rect.w < 1 || rect.h < 1) return {};
    if (description && in_view(Rect::around(rect.centre(), 1, 1))) description->targets[name] = rect.centre() * scale;
    const ImRect box(pixels({rect.x, rect.y}), pixels({rect.right(), rect.bottom()}));
    const ImGuiID id = ImGui::GetID(name.c_str());
    Touch touch;
    if (ImGui::ItemAdd(box, id)) touch.clicked = ImGui::ButtonBehavior(box, id, &touch.hovered, &touch.held);
    if (touch.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (reach == Reach::pointer_only || !focus.visit(id)) return touch;
    // With room round it, so that the next row of a long list is there to be reached.
    if (focus.has_just_moved()) reveal(rect.inset(0, -focus_margin));
    outline(rect.inset(-3), palette.accent, 12, 2);
    if (description) description->focus = name;
    return {true, touch.held, touch.clicked || focus.pressed()};
}

Vec Ui::pointer() const { return Vec{ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y} * (1 / scale); }

void Ui::text(Column& column, std::string_view text, Font font, Colour colour, float gap, Align align) {
    if (text.empty()) return;
    column.y +=
        paragraph({column.x, column.y, column.w, 0}, letters.reworded(text), enlarged(font), colour, align) + gap;
}

void Ui::scrolling(const char* name, Rect rect, const std::function<void(Column&)>& fill) {
    ImGui::SetCursorScreenPos(snapped({rect.x - overhang, rect.y}));
    if (ImGui::BeginChild(name, snapped({rect.w + overhang + scrollbar_room, std::max(rect.h, 8.F)}), 0,
                          ImGuiWindowFlags_NoBackground)) {
        const float top = ImGui::GetCursorScreenPos().y / scale;
        Column column({rect.x, top, rect.w, 0});
        fill(column);
        const auto steps = [](ImGuiKey down, ImGuiKey up) {
            return static_cast<float>(ImGui::IsKeyPressed(down) - ImGui::IsKeyPressed(up));
        };
        const float keyed = arrow_scroll * steps(ImGuiKey_DownArrow, ImGuiKey_UpArrow) +
                            0.8F * rect.h * steps(ImGuiKey_PageDown, ImGuiKey_PageUp);
        if (keyed != 0 && !ImGui::GetIO().WantTextInput)
            ImGui::SetScrollY(std::max(0.F, ImGui::GetScrollY() + keyed * scale));
        ImGui::SetCursorScreenPos(pixels({rect.x, top}));
        ImGui::Dummy({1, std::floor((column.y - top) * scale) - 1});
    }
    ImGui::EndChild();
}

void Ui::reveal(Rect rect) const {
    ImGui::ScrollToRect(ImGui::GetCurrentWindow(), {pixels({rect.x, rect.y}), pixels({rect.x + 1, rect.bottom()})},
                        ImGuiScrollFlags_KeepVisibleEdgeY);
}

}  // namespace millwright::gui
