// The real window: GLFW, OpenGL and ImGui's backends for them.
#pragma once

#include <memory>

#include "support/files.hpp"

namespace millwright::gui {

struct WindowOptions {
    int width = 0, height = 0;  // 0 fits the screen
    double scale = 0;           // 0 follows the display
    std::string learner;
    std::string language, system_language;
    std::string notice;  // to show at the start
    bool no_tables = false;
    std::vector<std::string> records;  // to import
    std::string describe;              // if set, receives a description of each frame
};

// Returns when the window is closed.
Result<void> run_window(const WindowOptions& options);

}  // namespace millwright::gui
