// The way to the scripts in web/. Messages are JSON, as web/common/messages.ts lists them.
#pragma once

#include <nlohmann/json.hpp>

namespace millwright::browser {

using Message = nlohmann::json;

// Only on the thread that draws. Returns the script's answer, or null.
Message call(const Message& message);
// From any thread: that one calls when it is next idle.
void call_soon(Message message);
// From any thread: there is news, so a frame is due.
void wake();
// Makes a WebGL 2 context the current one.
bool start_drawing();

// For a script to read or fill.
inline std::uintptr_t address_of(const void* memory) { return reinterpret_cast<std::uintptr_t>(memory); }

}  // namespace millwright::browser
