// The whole interface, apart from the window: it needs only an ImGui context, so tests run it headless.
#pragma once

#include "gui/screens/screen.hpp"

namespace millwright::gui {

class App {
public:
    explicit App(const DeskOptions& options) : desk_(options) {}

    Desk& desk() { return desk_; }

    // Call between ImGui::NewFrame and ImGui::Render. `display_scale` is the least scale to use.
    void frame(float display_scale, Description* description = nullptr);
    // If not, the window may sleep until there is input or a worker wakes it.
    bool wants_frame() const { return frames_to_settle_ > 0; }

    // What the last frame wants heard.
    const std::vector<Sound>& sounds() const { return ui_.sounds; }

private:
    Screen& screen_in_view();
    void draw_rail(Rect rect);
    void draw_notice(Rect& area);

    Desk desk_;
    Ui ui_;
    std::map<std::unique_ptr<Screen> (*)(), std::unique_ptr<Screen>>
        screens_;  // by their makers, made when first shown
    std::string learner_;
    int frames_to_settle_ = 0;
};

}  // namespace millwright::gui
