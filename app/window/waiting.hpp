#pragma once

#include <memory>

#include "gui/draw/ui.hpp"

struct GLFWwindow;

namespace millwright::gui {

// Keeps the window alive, and says why nothing happens, while another program has the profile locked. That is noticed
// in the midst of a frame, so this draws with an ImGui context of its own.
class WaitingScreen {
public:
    explicit WaitingScreen(GLFWwindow* window) : window_(window) {}
    WaitingScreen(const WaitingScreen&) = delete;
    WaitingScreen& operator=(const WaitingScreen&) = delete;
    ~WaitingScreen();

    // One frame. Returns false if the learner has closed the window.
    bool show(ColourScheme scheme, float scale, Description* description);

private:
    GLFWwindow* window_;
    ImGuiContext* context_ = nullptr;
    std::unique_ptr<Ui> ui_;
};

}  // namespace millwright::gui
