#pragma once

#include "gui/widgets/ui.hpp"

namespace millwright::gui {

struct Typing {
    bool changed = false, submitted = false;
};

// One line of text. `key` names it, and gives its placeholder from the catalogue.
Typing text_field(Ui& ui, Rect rect, const std::string& key, std::string& text);

}  // namespace millwright::gui
