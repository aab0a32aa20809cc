# The libraries whose sources come without a CMake build. SOURCES is the folder that holds them all.
cmake_minimum_required(VERSION 3.28)
project(MillwrightLibraries LANGUAGES C CXX)

add_library(sqlite3 STATIC "${SOURCES}/sqlite3/sqlite3.c")
install(TARGETS sqlite3)
install(FILES "${SOURCES}/sqlite3/sqlite3.h" TYPE INCLUDE)

# GLFW's sources bring a glad that is generated already, as one header.
file(WRITE "${CMAKE_BINARY_DIR}/glad.c" "#define GLAD_GL_IMPLEMENTATION\n#include <glad/gl.h>\n")
add_library(glad STATIC "${CMAKE_BINARY_DIR}/glad.c")
target_include_directories(glad PRIVATE "${SOURCES}/glfw3/deps")
install(TARGETS glad EXPORT glad-config INCLUDES DESTINATION include)
install(EXPORT glad-config NAMESPACE glad:: DESTINATION lib/cmake/glad)
install(FILES "${SOURCES}/glfw3/deps/glad/gl.h" DESTINATION include/glad)

file(GLOB imgui "${SOURCES}/imgui/im*" "${SOURCES}/imgui/backends/imgui_impl_glfw.*"
     "${SOURCES}/imgui/backends/imgui_impl_opengl3*" "${SOURCES}/imgui/misc/cpp/imgui_stdlib.*")
add_library(imgui STATIC ${imgui})
target_include_directories(imgui PRIVATE "${SOURCES}/imgui" "${CMAKE_INSTALL_PREFIX}/include")
install(TARGETS imgui EXPORT imgui-config INCLUDES DESTINATION include)
install(EXPORT imgui-config NAMESPACE imgui:: DESTINATION lib/cmake/imgui)
list(FILTER imgui INCLUDE REGEX "\\.h$")
install(FILES ${imgui} TYPE INCLUDE)
