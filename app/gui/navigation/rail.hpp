// The way to every page: a rail at the left, or for fingers, five places at the left or below.
#pragma once

#include "gui/navigation/navigator.hpp"

namespace millwright::gui {

// Takes its room from the area.
void draw_rail(Ui& ui, Rect& area, Navigator& navigator);
// For the pages that share a place on the rail. Nothing while a screen is opened on one.
Item page_tabs(Navigator& navigator);

}  // namespace millwright::gui
