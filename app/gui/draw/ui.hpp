// What every widget needs in a frame: the canvas, the palette, the measures, the pointer and the clock.
#pragma once

#include <functional>
#include <unordered_map>

#include "gui/draw/canvas.hpp"
#include "gui/draw/focus.hpp"
#include "gui/draw/shape.hpp"
#include "gui/sound.hpp"

namespace millwright::gui {

struct Touch {
    bool hovered = false, held = false, clicked = false;
};

// What has keys of its own, such as the board, is no stop for Tab.
enum class Reach { anyhow, pointer_only };

using Callback = std::function<void()>;

class Ui : public Canvas {
public:
    Palette palette = palette_of(ColourScheme::light);
    Metrics metrics;
    bool reduced_motion = false;
    float text_scale = 1;
    Focus focus;
    std::vector<Sound> sounds;  // that this frame asks for

    void begin_frame();
    // What a press leads to is done when all is drawn, so that a frame shows one state.
    void after_drawing(Callback callback) { callbacks_.push_back(std::move(callback)); }
    // Returns whether there was anything to do.
    bool end_frame();
    // Whether this frame showed anything still in motion.
    bool moving() const { return moving_; }
    void keep_moving() { moving_ = true; }

    double now() const { return ImGui::GetTime(); }
    // From 0 to 1, easing out, over `seconds` since `start`.
    float progress(double start, float seconds);
    // A value that follows its target over `seconds`.
    float eased(ImGuiID id, float target, float seconds);
    // Since when this has been asked in every frame.
    double shown_since(const char* name);

    // `name` identifies the target to ImGui, to tests and in a description.
    Touch touch(const std::string& name, Rect rect, bool enabled = true, Reach reach = Reach::anyhow);
    // Tells the mirror more of the target that has just been touched.
    void mirror_as(Role role, bool is_on = false) const;
    void describe_target(const std::string& name, Rect rect) const;
    Vec pointer() const;
    // Inside a scrolling region: brings a rectangle into view.
    void reveal(Rect rect) const;

    Font enlarged(Font font) const {
        const float size = std::max(font.size, least_text);
        return {size * text_scale, std::max(font.line, 1.3F * least_text) * text_scale, font.weight};
    }
    // For the label of a control: enlarged as far as there is room.
    Font control_font(std::string_view text, Font font, float width) const {
        return fitted(text, enlarged(font), width, font.size);
    }
    // Of a control with one line of text.
    float height_for(float usual) const { return usual + 12 * (text_scale - 1); }

private:
    struct Easing {
        float from, to;
        double start;
    };
    struct Appearance {
        int frame = -2;
        double since = 0;
    };

    bool moving_ = false;
    std::vector<Callback> callbacks_;
    std::unordered_map<ImGuiID, Easing> easings_;
    std::unordered_map<ImGuiID, Appearance> appearances_;
};

}  // namespace millwright::gui
