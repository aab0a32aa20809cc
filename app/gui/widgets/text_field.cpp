#include "gui/widgets/text_field.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

namespace millwright::gui {
namespace {

constexpr float field_margin = 12, field_headroom = 9;
#if IMGUI_VERSION_NUM >= 19230
constexpr ImGuiInputTextFlags word_wrap = ImGuiInputTextFlags_WordWrap;
#else
constexpr ImGuiInputTextFlags word_wrap = ImGuiInputTextFlags_None;
#endif

// Returns whether Enter ended it.
bool edit_text(Ui& ui, Rect rect, const TextField& spec, std::string& text) {
    const std::string label = "##" + spec.name;
    if (spec.many_lines) {
        ImGui::InputTextMultiline(label.c_str(), &text, ui.snapped({rect.w, rect.h}), word_wrap);
        return false;
    }
    ImGui::SetNextItemWidth(rect.w * ui.scale);
    return ImGui::InputText(label.c_str(), &text, ImGuiInputTextFlags_EnterReturnsTrue);
}

}  // namespace

Typing text_field(Ui& ui, Rect rect, const TextField& spec, std::string& text) {
    ui.fill(rect, ui.palette.well, 10);
    if (ui.description) ui.description->targets[spec.name] = rect.centre() * ui.scale;
    const Font font = spec.many_lines ? type::secondary : type::body;
    if (text.empty()) ui.label(rect.inset(field_margin, 0), spec.placeholder, font, ui.palette.secondary);
    if (ui.description && !text.empty()) ui.description->texts.push_back(text);

    ui.ask_for_letters(text);
    ui.push_font(font);
    const float headroom = spec.many_lines ? field_headroom * ui.scale : (rect.h * ui.scale - ImGui::GetFontSize()) / 2;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {field_margin * ui.scale, headroom});
    ImGui::SetCursorScreenPos(ui.snapped({rect.x, rect.y}));
    const ImGuiID stop = ImGui::GetID(spec.name.c_str());
    const bool focused = ui.focus.visit(stop);
    const bool arrives = focused && ui.focus.has_just_moved();
    if (arrives) ui.reveal(rect);
    if (focused && ui.description) ui.description->focus = spec.name;
    if (arrives || spec.takes_focus) ImGui::SetKeyboardFocusHere();
    const ImGuiID id = ImGui::GetID(("##" + spec.name).c_str());
    if (spec.is_saved && ImGui::GetActiveID() == id && ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::ClearActiveID();
    ImGui::GetIO().ConfigInputTextEnterKeepActive = spec.stays_open;
    // The caller may have emptied it after the last entry.
    if (ImGuiInputTextState* state = ImGui::GetInputTextState(id);
        state && spec.stays_open && text.empty() && state->TextLen > 0)
        state->ReloadUserBufAndMoveToEnd();
    const std::string before = text;
    const bool submitted = edit_text(ui, rect, spec, text);
    const bool active = ImGui::GetActiveID() == id;
    if (active && !ui.focus.has_just_moved()) ui.focus.take(stop);
    ImGui::PopStyleVar();
    ImGui::PopFont();

    ui.outline(rect, active ? ui.palette.accent : ui.palette.button_edge, 10, active ? 2 : 1);
    return {text != before, submitted};
}

Typing text_field(Ui& ui, Rect rect, const std::string& key, std::string& text) {
    return text_field(ui, rect, TextField{key, say(key)}, text);
}

float text_field_height(const Ui& ui, const std::string& text, float width, int most_lines) {
    ui.push_font(type::secondary);
    const float line = ImGui::GetFontSize() / ui.scale;
    // The field keeps room for a scrollbar, and a line for the cursor after a line break.
    const float height =
        ImGui::CalcTextSize((text + "|").c_str(), nullptr, false, (width - 2 * field_margin - 12) * ui.scale).y /
        ui.scale;
    ImGui::PopFont();
    return 2 * field_headroom + 2 + std::clamp(height, line, line * static_cast<float>(most_lines));
}

}  // namespace millwright::gui
