#include "gui/navigation/keys.hpp"

#include "gui/navigation/routes.hpp"
#include "gui/widgets/text_field.hpp"

namespace millwright::gui {

std::span<const Binding> bindings() {
    static constexpr auto all =
        std::to_array<Binding>({{ImGuiKey_Enter, Action::next},      {ImGuiKey_Enter, Action::retry},
                                {ImGuiKey_RightArrow, Action::next}, {ImGuiKey_LeftArrow, Action::previous},
                                {ImGuiKey_Home, Action::first},      {ImGuiKey_End, Action::last},
                                {ImGuiKey_N, Action::next_error},    {ImGuiKey_T, Action::practise},
                                {ImGuiKey_T, Action::go_over},       {ImGuiKey_H, Action::hint},
                                {ImGuiKey_S, Action::show},          {ImGuiKey_U, Action::undo},
                                {ImGuiKey_Y, Action::redo},          {ImGuiKey_V, Action::other_move},
                                {ImGuiKey_R, Action::to_game},       {ImGuiKey_P, Action::promote},
                                {ImGuiKey_M, Action::draw},          {ImGuiKey_Insert, Action::insert},
                                {ImGuiKey_Delete, Action::remove},   {ImGuiKey_Escape, Action::cancel}});
    return all;
}

void handle_keys(Navigator& navigator, const Focus& focus) {
    if (ImGui::IsKeyPressed(ImGuiKey_Escape)) navigator.pages().in_view().escape();
    if (navigator.pages().in_view().is_modal()) return;
    const auto with_control = [](int key) {
        return was_held(ImGuiMod_Ctrl) && ImGui::IsKeyPressed(static_cast<ImGuiKey>(key), false);
    };
    for (const PageInfo& info : all_pages)
        if (info.digit && with_control(ImGuiKey_0 + *info.digit)) navigator.open(info.page);
    if (ImGui::IsKeyPressed(ImGuiKey_F1, false)) navigator.open(Page::keys);
    if (ImGui::GetIO().WantTextInput) return;
    if (with_control(ImGuiKey_V)) paste(navigator, clipboard_text());
    if (ImGui::GetIO().InputQueueCharacters.contains('?')) navigator.open(Page::keys);
    Activity* activity = navigator.pages().in_view().activity();
    if (!activity || ImGui::GetIO().KeyMods != ImGuiMod_None || focus.pressed()) return;
    for (const Binding& binding : bindings()) {
        const bool repeats = binding.key == ImGuiKey_LeftArrow || binding.key == ImGuiKey_RightArrow;
        if (ImGui::IsKeyPressed(binding.key, repeats) && activity->can(binding.action))
            return activity->perform(binding.action);
    }
}

bool is_key_repeating() {
    const std::array keys{ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_UpArrow,
                          ImGuiKey_DownArrow, ImGuiKey_PageUp,     ImGuiKey_PageDown,
                          ImGuiKey_Tab,       ImGuiKey_Backspace,  ImGuiKey_Delete};
    return std::ranges::any_of(keys, [](ImGuiKey key) { return ImGui::IsKeyDown(key); });
}

}  // namespace millwright::gui
