// The shapes that a window can have, and the measures that go with each.
#pragma once

#include "gui/draw/geometry.hpp"

namespace millwright::gui {

enum class Shape {
    wide,     // the rail, the board and the panel side by side
    narrow,   // the same, with less air
    low,      // a phone on its side
    upright,  // the board above the panel, and a bar of pages below
};

// In units.
struct Metrics {
    Shape shape = Shape::wide;
    bool is_for_fingers = false;
    bool is_small = false;  // headings and lessons take their smaller size
    float margin = 20;      // round a page
    float padding = 28;     // within a panel
    float card_padding = 18;
    float gap = 20;     // between panels, and between the parts of one
    float button = 44;  // the height of a panel's main buttons
    float control = 36;
    float row = 28;  // the least height of anything that can be pressed

    // Too little room to pin anything but the main buttons.
    bool is_cramped() const { return is_for_fingers && is_small; }
};

struct Fit {
    float scale = 1;
    float text_scale = 1;  // what the window is too small to add by enlarging everything
    Metrics metrics;
};

inline constexpr int least_window_side = 360;

// `size` is in pixels, and `display_scale` is the least scale to use where there is room.
Fit fit_to(Vec size, float display_scale, int text_percent);

}  // namespace millwright::gui
