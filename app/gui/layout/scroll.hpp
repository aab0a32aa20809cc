// Regions that scroll: by dragging, the wheel, the bar or the keys.
#pragma once

#include "gui/layout/item.hpp"

namespace millwright::gui {

// Highlights and shadows may reach this far past a region's sides.
inline constexpr float overhang = 10;

void draw_scrolling(Ui& ui, const std::string& name, Rect rect, const Item& content);

// Within a region, brings the rectangle into view once each time that `subject` changes. If several in a frame ask, the
// first has its way.
void reveal_when_changed(Ui& ui, const char* name, const std::string& subject, Rect rect);
// The same for an item.
Item in_view_for(std::string subject, Item item, const char* name = "news");
// Nothing within it asks to be brought into view.
Item unobtrusive(Item item);

// While a widget that uses drags itself is held, its region stands still.
void keep_the_drag();

}  // namespace millwright::gui
