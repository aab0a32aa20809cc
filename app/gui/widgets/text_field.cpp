#include "gui/widgets/text_field.hpp"

namespace millwright::gui {

Typing text_field(Ui& ui, Rect rect, const std::string& key, std::string& text) {
    std::array<char, 1024> buffer{};
    text.copy(buffer.data(), buffer.size() - 1);
    ui.fill(rect, ui.palette.well, 10);
    if (ui.description) ui.description->targets[key] = rect.centre() * ui.scale;

    ui.push_font(type::body);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {12 * ui.scale, (rect.h * ui.scale - ImGui::GetFontSize()) / 2});
    ImGui::SetCursorScreenPos(ui.snapped({rect.x, rect.y}));
    ImGui::SetNextItemWidth(rect.w * ui.scale);
    const bool focused = ui.focus.visit(ImGui::GetID(key.c_str()));
    const bool arrives = focused && ui.focus.has_just_moved();
    if (arrives) ui.reveal(rect);
    if (focused && ui.description) ui.description->focus = key;
    if (arrives) ImGui::SetKeyboardFocusHere();
    const bool submitted = ImGui::InputTextWithHint(("##" + key).c_str(), say(key).c_str(), buffer.data(),
                                                    buffer.size(), ImGuiInputTextFlags_EnterReturnsTrue);
    const bool active = ImGui::IsItemActive();
    ImGui::PopStyleVar();
    ImGui::PopFont();

    ui.outline(rect, active ? ui.palette.accent : ui.palette.button_edge, 10, active ? 2 : 1);
    return {std::exchange(text, buffer.data()) != buffer.data(), submitted};
}

}  // namespace millwright::gui
