// What every widget needs in a frame: the canvas, the palette, the pointer and the clock.
#pragma once

#include <functional>
#include <unordered_map>

#include "gui/draw/canvas.hpp"
#include "gui/sound.hpp"
#include "gui/widgets/focus.hpp"
#include "gui/widgets/point_letters.hpp"

namespace millwright::gui {

struct Touch {
    bool hovered = false, held = false, clicked = false;
};

// What has keys of its own, such as the board, is no stop for Tab.
enum class Reach { anyhow, pointer_only };

// Fills a column from the top down.
struct Column {
    float x, y, w;

    explicit Column(Rect rect) : x(rect.x), y(rect.y), w(rect.w) {}
    Rect take(float height, float gap = 0) { return {x, std::exchange(y, y + height + gap), w, height}; }
};

class Ui : public Canvas {
public:
    Palette palette = palette_of(ColourScheme::light);
    bool compact = false;  // a small window
    bool reduced_motion = false;
    float text_scale =
        1;  // for running text, controls and coordinates, where the window is too small to enlarge everything
    bool simple = false;  // the view for beginners
    PointLetters letters;
    Focus focus;
    std::vector<Sound> sounds;  // that this frame asks for

    void begin_frame();
    // Whether this frame showed anything still in motion.
    bool moving() const { return moving_; }

    double now() const { return ImGui::GetTime(); }
    // From 0 to 1, easing out, over `seconds` since `start`.
    float progress(double start, float seconds);
    // A value that follows its target over `seconds`.
    float eased(ImGuiID id, float target, float seconds);

    // `name` identifies the target to ImGui, to tests and in a description.
    Touch touch(const std::string& name, Rect rect, bool enabled = true, Reach reach = Reach::anyhow);
    Vec pointer() const;

    Font enlarged(Font font) const { return {font.size * text_scale, font.line * text_scale, font.weight}; }
    // For the label of a control: enlarged as far as there is room.
    Font control_font(std::string_view text, Font font, float width) const {
        return fitted(text, enlarged(font), width, font.size);
    }
    void text(Column& column, std::string_view text, Font font, Colour colour, float gap = 0,
              Align align = Align::left);
    float height_of(std::string_view text, Font font, float width) const {
        return enlarged(font).line * static_cast<float>(wrapped(text, enlarged(font), width).size());
    }
    // A region that scrolls if `fill` takes more than its height.
    void scrolling(const char* name, Rect rect, const std::function<void(Column&)>& fill);
    // Inside a scrolling region: brings a rectangle into view.
    void reveal(Rect rect) const;

    float padding() const { return compact ? 16 : 28; }
    float gap() const { return compact ? 12 : 20; }
    float button_height() const { return (compact ? 40 : 44) + 12 * (text_scale - 1); }
    Font title_font() const { return compact ? type::heading : type::title; }
    Font lesson_font() const { return compact ? Font{16, 23} : type::lesson; }

private:
    struct Easing {
        float from, to;
        double start;
    };

    bool moving_ = false;
    std::unordered_map<ImGuiID, Easing> easings_;
};

}  // namespace millwright::gui
