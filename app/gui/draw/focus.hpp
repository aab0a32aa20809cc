#pragma once

#include <imgui.h>
#include <vector>

namespace millwright::gui {

// When a frame is slow, a key and the release of its modifier arrive together.
inline bool was_held(ImGuiKey modifier) { return ImGui::IsKeyDown(modifier) || ImGui::IsKeyReleased(modifier); }

// Which control Tab has reached. The order is that in which the last frame drew them.
class Focus {
public:
    void begin_frame();
    // The first Tab goes to the next control visited.
    void start_here() { start_ = order_.size(); }
    // Returns whether this control has the focus.
    bool visit(ImGuiID id);
    // For a text field that was clicked, so that Tab goes on from there.
    void take(ImGuiID id) { current_ = id; }
    void clear() { current_ = 0; }

    bool holds(ImGuiID id) const { return id == current_; }
    bool has_just_moved() const { return moved_; }
    // By Enter or Space, in this frame.
    bool pressed() const { return pressed_; }

private:
    std::vector<ImGuiID> order_;
    std::size_t start_ = 0;
    ImGuiID current_ = 0;
    bool moved_ = false, pressed_ = false;
};

}  // namespace millwright::gui
