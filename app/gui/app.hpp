// The whole interface, apart from the window: it needs only an ImGui context, so tests run it headless.
#pragma once

#include "gui/navigation/navigator.hpp"

namespace millwright::gui {

// What the system says of the screen, and of the learner's wishes.
struct Display {
    float scale = 1;    // the least to use
    float density = 1;  // pixels for each that the layout counts
    ColourScheme scheme = ColourScheme::light;
    bool wants_little_motion = false;
};

class App {
public:
    explicit App(Startup::Ready ready, Browser* browser = nullptr);

    Session& session() { return session_; }
    Navigator& navigator() { return navigator_; }

    // Takes in finished work and carries out requests, as each frame does before it draws.
    void update();
    bool thinking() const { return session_.thinking() || navigator_.thinking(); }

    // Call between ImGui::NewFrame and ImGui::Render.
    void frame(const Display& display, Description* description = nullptr, Mirror* mirror = nullptr);
    // If not, the window may sleep until there is input or a worker wakes it.
    bool wants_frame() const { return frames_to_settle_ > 0; }

    bool is_moving() const { return ui_.moving(); }

    ColourScheme colour_scheme() const { return colour_scheme_; }
    // Pixels to a unit of text, in the last frame.
    float text_scale() const { return ui_.scale * ui_.text_scale; }
    // What the last frame wants heard.
    const std::vector<Sound>& sounds() const { return ui_.sounds; }

private:
    // The simple view is decided here, and handed down.
    Presentation presentation_for(const Screen& screen);
    Item notice();
    Item storage_warning();
    void draw();

    Session session_;
    Navigator navigator_;
    Ui ui_;
    ColourScheme colour_scheme_ = ColourScheme::light;  // of the last frame
    int frames_to_settle_ = 0;
    int clicks_ = 0;
};

}  // namespace millwright::gui
