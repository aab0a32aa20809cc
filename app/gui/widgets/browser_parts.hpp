// What only a browser has. On the desktop, each of these is no item.
#pragma once

#include "gui/navigation/navigator.hpp"
#include "gui/widgets/buttons.hpp"

namespace millwright::gui {

Item link_button(Navigator& navigator, LinkKind kind, std::function<std::string()> text, Look look = Look::outlined);
Item read_aloud_button(Navigator& navigator);
Item export_button(Navigator& navigator);

std::string keeping_text(Keeping keeping);

}  // namespace millwright::gui
