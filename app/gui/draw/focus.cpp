#include "gui/draw/focus.hpp"

#include <imgui_internal.h>
#include <algorithm>

namespace millwright::gui {

void Focus::begin_frame() {
    const ImGuiIO& io = ImGui::GetIO();
    const auto found = std::ranges::find(order_, current_);
    if (found == order_.end() || ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsKeyPressed(ImGuiKey_Escape))
        clear();
    moved_ =
        !order_.empty() && ImGui::IsKeyPressed(ImGuiKey_Tab) && !was_held(ImGuiMod_Ctrl) && !was_held(ImGuiMod_Alt);
    if (moved_) {
        const std::size_t back = order_.size() - 1;
        const std::size_t next = current_ ? found - order_.begin() + (was_held(ImGuiMod_Shift) ? back : 1)
                                 : was_held(ImGuiMod_Shift) ? back
                                                            : start_;
        current_ = order_[next % order_.size()];
        ImGui::ClearActiveID();  // leaves a text field
    }
    const auto struck = [](ImGuiKey key) { return ImGui::IsKeyPressed(key, false); };
    pressed_ = current_ && !io.WantTextInput &&
               (struck(ImGuiKey_Enter) || struck(ImGuiKey_KeypadEnter) || struck(ImGuiKey_Space));
    order_.clear();
}

bool Focus::visit(ImGuiID id) {
    order_.push_back(id);
    return holds(id);
}

}  // namespace millwright::gui
