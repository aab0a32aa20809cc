// The keyboard's way to the same named actions and pages that buttons lead to.
#pragma once

#include <imgui.h>

#include "gui/draw/focus.hpp"
#include "gui/navigation/navigator.hpp"

namespace millwright::gui {

struct Binding {
    ImGuiKey key;
    Action action;
};

std::span<const Binding> bindings();

// Turns the page, or performs the first action, among those bound to a key just pressed, that the activity allows.
void handle_keys(Navigator& navigator, const Focus& focus);
// A key that acts again while it is held is down, so frames must keep coming.
bool is_key_repeating();

}  // namespace millwright::gui
