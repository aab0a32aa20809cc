#pragma once

#include "gui/layout/panel.hpp"
#include "session/library.hpp"

namespace millwright::gui {

// What an import would save and what it would not, with the choice to go on. The library must have a preview.
Panel import_preview(Library& library);

}  // namespace millwright::gui
