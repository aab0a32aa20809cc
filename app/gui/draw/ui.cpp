#include "gui/draw/ui.hpp"

#include <imgui_internal.h>

namespace millwright::gui {
namespace {

constexpr float focus_margin = 36;

}  // namespace

void Ui::begin_frame() {
    fetch_letters();
    moving_ = false;
    sounds.clear();
    least_text = metrics.is_for_fingers ? least_text_size : 0;
    if (description) description->is_for_fingers = metrics.is_for_fingers;
    if (mirror) mirror->begin_frame();
    focus.begin_frame();
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {};
    style.ItemSpacing = {};
    style.WindowBorderSize = 0;
    style.ScrollbarSize = (metrics.is_for_fingers ? 4.F : 8.F) * scale;
    style.ScrollbarRounding = 4 * scale;
#if IMGUI_VERSION_NUM >= 19230
    style.ScrollbarPadding = metrics.is_for_fingers ? 0 : 2 * scale;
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

double Ui::shown_since(const char* name) {
    auto& [frame, since] = appearances_[ImGui::GetID(name)];
    if (std::exchange(frame, ImGui::GetFrameCount()) < ImGui::GetFrameCount() - 1) since = now();
    return since;
}

void Ui::describe_target(const std::string& name, Rect rect) const {
    if (!description || !in_view(Rect::around(rect.centre(), 1, 1))) return;
    description->targets[name] = rect.centre() * scale;
    description->target_sizes[name] = std::min(rect.w, rect.h);
}

void Ui::mirror_as(Role role, bool is_on) const {
    if (!mirror) return;
    mirror->last_target().role = role;
    mirror->last_target().is_on = is_on;
}

bool Ui::end_frame() {
    const auto callbacks = std::exchange(callbacks_, {});
    for (const Callback& callback : callbacks) callback();
    return !callbacks.empty();
}

Touch Ui::touch(const std::string& name, Rect rect, bool enabled, Reach reach) {
    if (mirror) {
        Element& element = mirror->add_target(Role::button, name, in_pixels(rect));
        element.is_enabled = enabled;
        element.is_tab_stop = reach == Reach::anyhow;
    }
    if (!enabled || rect.w < 1 || rect.h < 1) return {};
    describe_target(name, rect);
    const ImRect box(pixels({rect.x, rect.y}), pixels({rect.right(), rect.bottom()}));
    const ImGuiID id = ImGui::GetID(name.c_str());
    Touch touch;
    if (ImGui::ItemAdd(box, id)) touch.clicked = ImGui::ButtonBehavior(box, id, &touch.hovered, &touch.held);
    if (mirror && mirror->is(Deed::Kind::press, id)) touch.clicked = true;
    if (mirror && mirror->is(Deed::Kind::reveal, id)) reveal(rect.inset(0, -focus_margin));
    if (touch.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (reach == Reach::pointer_only || !focus.visit(id)) return touch;
    // With room round it, so that the next row of a long list is there to be reached.
    if (focus.has_just_moved()) reveal(rect.inset(0, -focus_margin));
    outline(rect.inset(-3), palette.accent, 12, 2);
    if (description) description->focus = name;
    return {true, touch.held, touch.clicked || focus.pressed()};
}

Vec Ui::pointer() const { return Vec{ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y} * (1 / scale); }

void Ui::reveal(Rect rect) const {
    ImGui::ScrollToRect(ImGui::GetCurrentWindow(), {pixels({rect.x, rect.y}), pixels({rect.x + 1, rect.bottom()})},
                        ImGuiScrollFlags_KeepVisibleEdgeY);
}

}  // namespace millwright::gui
