#pragma once

#include "gui/layout/item.hpp"
#include "text/catalogue.hpp"

namespace millwright::gui {

struct TextField {
    std::string name;  // for ImGui and descriptions
    std::string placeholder;
    std::string text;
    std::function<void(const std::string&)> change;
    Callback submit;           // by Enter
    bool many_lines = false;   // it grows with its text, up to a few
    bool is_saved = false;     // as it is typed, so Escape leaves the field and takes nothing back
    bool stays_open = false;   // after Enter, for the next entry
    bool takes_focus = false;  // in this frame
    bool is_secret = false;
    int subject = 0;    // a field that comes to be about something else is another field
    std::string title;  // for a screen reader, if it has no placeholder
};

Item text_field(TextField spec);
// One line that edits `text`, which must outlive the frame. `key` names it, and gives its placeholder.
TextField field_for(Key key, std::string& text, Callback submit = {});

// A field with its title above it.
Item titled(std::string title, Item field);

std::string clipboard_text();

}  // namespace millwright::gui
