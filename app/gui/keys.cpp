#include "gui/keys.hpp"

namespace millwright::gui {

std::span<const Binding> bindings() {
    static constexpr auto all = std::to_array<Binding>({{ImGuiKey_Enter, Action::next},
                                                        {ImGuiKey_Enter, Action::retry},
                                                        {ImGuiKey_RightArrow, Action::next},
                                                        {ImGuiKey_LeftArrow, Action::previous},
                                                        {ImGuiKey_Home, Action::first},
                                                        {ImGuiKey_End, Action::last},
                                                        {ImGuiKey_N, Action::next_error},
                                                        {ImGuiKey_T, Action::practise},
                                                        {ImGuiKey_H, Action::hint},
                                                        {ImGuiKey_S, Action::show},
                                                        {ImGuiKey_U, Action::undo},
                                                        {ImGuiKey_Escape, Action::cancel}});
    return all;
}

void handle_keys(Activity& activity) {
    if (ImGui::GetIO().WantTextInput || ImGui::GetIO().KeyMods != ImGuiMod_None) return;
    for (const Binding& binding : bindings()) {
        const bool repeats = binding.key == ImGuiKey_LeftArrow || binding.key == ImGuiKey_RightArrow;
        if (ImGui::IsKeyPressed(binding.key, repeats) && activity.can(binding.action))
            return activity.perform(binding.action);
    }
}

}  // namespace millwright::gui
