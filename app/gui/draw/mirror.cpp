#include "gui/draw/mirror.hpp"

#include <imgui_internal.h>

#include <ranges>

namespace millwright::gui {

void Mirror::begin_frame() {
    elements_.clear();
    targets_.clear();
    last_move.clear();
}

Element& Mirror::add(Element element, Rect place) {
    const ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 low = list.GetClipRectMin(), high = list.GetClipRectMax();
    element.place = place.within({low.x, low.y, high.x - low.x, high.y - low.y});
    return elements_.emplace_back(std::move(element));
}

Element& Mirror::add_target(Role role, const std::string& name, Rect place) {
    targets_.push_back({elements_.size(), place, ImGui::GetCurrentWindow()});
    return add({role, ImGui::GetID(name.c_str()), name}, place);
}

Element& Mirror::last_target() { return elements_[targets_.back().element]; }

void Mirror::add_words(Role role, std::string_view words, Rect place) {
    const ImGuiWindow* window = ImGui::GetCurrentWindow();
    if (words.empty() || (window->Flags & ImGuiWindowFlags_Tooltip) != 0) return;
    for (const Target& target : targets_ | std::views::reverse) {
        if (target.window != window || !target.whole.holds(place.centre())) continue;
        Element& owner = elements_[target.element];
        const bool is_a_drawing = owner.role == Role::board || owner.role == Role::point || owner.role == Role::picture;
        // A notice may lie over the board. The letters round it, and on its points, say nothing by themselves.
        if (is_a_drawing && is_speech) break;
        if (is_a_drawing) return;
        owner.label += owner.label.empty() ? std::string(words) : ", " + std::string(words);
        owner.is_spoken = is_speech;
        return;
    }
    add({.role = role,
         .id = ImHashStr(words.data(), words.size()),
         .label = std::string(words),
         .is_spoken = is_speech},
        place);
}

}  // namespace millwright::gui
