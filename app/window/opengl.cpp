#include "window/opengl.hpp"

// Packages have either generation of glad.
#if __has_include(<glad/gl.h>)
#include <glad/gl.h>
#else
#include <glad/glad.h>
#endif

#include <GLFW/glfw3.h>

namespace millwright::gui {

bool load_opengl() {
#ifdef GLAD_GENERATOR_VERSION
    const bool is_loaded = gladLoadGL(glfwGetProcAddress) != 0;
#else
    const bool is_loaded = gladLoadGLLoader(reinterpret_cast<GLADloadproc>(glfwGetProcAddress)) != 0;
#endif
    return is_loaded && GLAD_GL_VERSION_3_2 != 0;
}

}  // namespace millwright::gui
