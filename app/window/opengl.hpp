#pragma once

namespace millwright::gui {

// For the current context. Returns false if its driver lacks OpenGL 3.2, which ImGui would call all the same.
bool load_opengl();

}  // namespace millwright::gui
