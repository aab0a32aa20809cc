#include "browser/input.hpp"

#include <imgui.h>

namespace millwright::browser {
namespace {

void take_pointer(ImGuiIO& io, const Message& message) {
    io.AddMouseSourceEvent(message.at("touch") ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
    io.AddMousePosEvent(message.at("x"), message.at("y"));
    const int buttons = message.at("buttons");
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, (buttons & 1) != 0);
    io.AddMouseButtonEvent(ImGuiMouseButton_Right, (buttons & 2) != 0);
}

// Whatever was held is let go far away, and so does nothing.
void take_leave(ImGuiIO& io) {
    io.AddMousePosEvent(-FLT_MAX, -FLT_MAX);
    for (const ImGuiMouseButton button : {ImGuiMouseButton_Left, ImGuiMouseButton_Right})
        io.AddMouseButtonEvent(button, false);
}

// The page repeats a key that is held, and its release may go to the browser. So each stroke comes whole.
void take_key(ImGuiIO& io, const Message& message) {
    const std::string name = message.at("name"), text = message.at("text");
    for (const bool is_down : {true, false}) {
        io.AddKeyEvent(ImGuiMod_Ctrl, is_down && message.at("control"));
        for (int key = ImGuiKey_NamedKey_BEGIN; key < ImGuiKey_GamepadStart; ++key)
            if (name == ImGui::GetKeyName(static_cast<ImGuiKey>(key)))
                io.AddKeyEvent(static_cast<ImGuiKey>(key), is_down);
        if (is_down) io.AddInputCharactersUTF8(text.c_str());
    }
}

}  // namespace

bool take_input(const Message& message) {
    ImGuiIO& io = ImGui::GetIO();
    const std::string type = message.at("type");
    if (type == "pointer")
        take_pointer(io, message);
    else if (type == "leave")
        take_leave(io);
    else if (type == "wheel")
        io.AddMouseWheelEvent(
            0, -message.at("pixels").get<float>() / (5 * ImGui::GetStyle().FontSizeBase));  // ImGui's step
    else if (type == "key")
        take_key(io, message);
    else
        return false;
    return true;
}

}  // namespace millwright::browser
