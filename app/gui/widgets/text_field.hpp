#pragma once

#include "gui/widgets/ui.hpp"

namespace millwright::gui {

struct Typing {
    bool changed = false, submitted = false;
};

struct TextField {
    std::string name;  // for ImGui and descriptions
    std::string placeholder;
    bool many_lines = false;
    bool is_saved = false;     // as it is typed, so Escape leaves the field and takes nothing back
    bool stays_open = false;   // after Enter, for the next entry
    bool takes_focus = false;  // in this frame
};

Typing text_field(Ui& ui, Rect rect, const TextField& spec, std::string& text);
// One line of text. `key` names it, and gives its placeholder from the catalogue.
Typing text_field(Ui& ui, Rect rect, const std::string& key, std::string& text);

// What a field of many lines needs to show all the text, within limits.
float text_field_height(const Ui& ui, const std::string& text, float width, int most_lines);

}  // namespace millwright::gui
