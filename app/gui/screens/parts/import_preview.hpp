#pragma once

#include "gui/widgets/ui.hpp"
#include "session/library.hpp"

namespace millwright::gui {

// What an import would save and what it would not, with the choice to go on. The library must have a preview.
void draw_import_preview(Ui& ui, Rect rect, Library& library);

}  // namespace millwright::gui
