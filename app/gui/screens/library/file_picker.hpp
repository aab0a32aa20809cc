#pragma once

#include "gui/navigation/routes.hpp"

namespace millwright::gui {

// On the desktop: a list of the computer's folders.
std::unique_ptr<Screen> make_file_picker(Navigator& navigator, FileRequest request);

}  // namespace millwright::gui
