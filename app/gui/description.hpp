#pragma once

#include <map>
#include <string>
#include <vector>

#include "gui/draw/geometry.hpp"

namespace millwright::gui {

// Where the window is meant for fingers, in units.
inline constexpr float least_target = 44, least_text_size = 14;

// One line of text, or a button.
struct Inscription {
    std::string text;
    Rect place;           // the part in view, in units
    bool is_cut = false;  // by an ellipsis, within a word, or by an edge that scrolling does not move
};

// What one frame showed, for programs that drive the window.
struct Description {
    int frame = 0;
    int clicks = 0;        // of any button so far, by which a driver knows that its own has arrived
    bool settled = false;  // nothing is moving or being worked out
    std::string page;
    std::string position;  // on the board, if there is one
    std::string focus;     // the target that Enter would press
    std::vector<std::string> texts;
    std::vector<std::string> arrows;     // on the board, as moves
    std::map<std::string, Vec> targets;  // where to click, in pixels
    std::vector<Inscription> inscriptions;
    bool is_for_fingers = false;
    std::map<std::string, float> target_sizes;  // of the shorter side, in units
    float smallest_text = 100;

    // One line for each text that is cut short, for each pair that overlap, and for what is too small for fingers.
    std::vector<std::string> layout_faults() const;
    std::string to_json() const;
};

}  // namespace millwright::gui
