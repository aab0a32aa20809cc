// The whole interface, apart from the window: it needs only an ImGui context, so tests run it headless.
#pragma once

#include "gui/navigation/navigator.hpp"

namespace millwright::gui {

class App {
public:
    explicit App(Startup::Ready ready);

    Session& session() { return session_; }
    Navigator& navigator() { return navigator_; }

    // Takes in finished work and carries out requests, as each frame does before it draws.
    void update();
    bool thinking() const { return session_.thinking() || navigator_.thinking(); }

    // Call between ImGui::NewFrame and ImGui::Render. `display_scale` is the least scale to use.
    void frame(float display_scale, Description* description = nullptr);
    // If not, the window may sleep until there is input or a worker wakes it.
    bool wants_frame() const { return frames_to_settle_ > 0; }

    ColourScheme colour_scheme() const { return colour_scheme_; }
    // What the last frame wants heard.
    const std::vector<Sound>& sounds() const { return ui_.sounds; }

private:
    // The simple view is decided here, and handed down.
    Presentation presentation_for(const Screen& screen);
    Item notice();
    void draw();

    Session session_;
    Navigator navigator_{session_};
    Ui ui_;
    ColourScheme colour_scheme_ = ColourScheme::light;  // of the last frame
    int frames_to_settle_ = 0;
};

}  // namespace millwright::gui
