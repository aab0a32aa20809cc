// The keyboard's way to the same named actions that buttons use.
#pragma once

#include <imgui.h>

#include "activity/activity.hpp"

namespace millwright::gui {

struct Binding {
    ImGuiKey key;
    Action action;
};

std::span<const Binding> bindings();

// Performs the first action, among those bound to a key just pressed, that the activity allows.
void handle_keys(Activity& activity);

}  // namespace millwright::gui
