#pragma once

#include "browser/bridge.hpp"

namespace millwright::browser {

// Passes a message of the pointer, the wheel or a key to ImGui. Returns false for any other.
bool take_input(const Message& message);

}  // namespace millwright::browser
