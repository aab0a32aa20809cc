add_compile_definitions(MILLWRIGHT_VERSION="${PROJECT_VERSION}")
include_directories(.)

if(NOT EMSCRIPTEN)
    find_package(imgui REQUIRED)
    # ImGui's package brings the libraries of backends that we do not use, and SDL 2 would answer our calls to SDL 3.
    get_target_property(for_backends imgui::imgui INTERFACE_LINK_LIBRARIES)
    if(for_backends)
        list(FILTER for_backends EXCLUDE REGEX "SDL2|Vulkan")
        set_target_properties(imgui::imgui PROPERTIES INTERFACE_LINK_LIBRARIES "${for_backends}")
    endif()
endif()

# Everything but the window itself, so that tests can run it headless.
millwright_library(millwright-gui STATIC -Og gui+gui/navigation+gui/draw+gui/layout+gui/board+gui/widgets gui/screens/*)
target_include_directories(millwright-gui PUBLIC .)
target_link_libraries(millwright-gui PUBLIC millwright-engine imgui::imgui)

foreach(weight R M B)
    find_file(UBUNTU_FONT_${weight} Ubuntu-${weight}.ttf PATH_SUFFIXES fonts share/fonts/truetype/ubuntu REQUIRED)
    list(APPEND fonts "${UBUNTU_FONT_${weight}}")
endforeach()
millwright_embed(millwright-gui fonts ${fonts})

if(EMSCRIPTEN)
    add_subdirectory(browser)
    return()
endif()

find_package(CLI11 REQUIRED)
millwright_library(millwright-options STATIC -O0 options)
target_link_libraries(millwright-options PUBLIC millwright-engine PRIVATE CLI11::CLI11)

millwright_library(millwright-commands OBJECT -Og cli+cli/*)
target_link_libraries(millwright-commands PUBLIC millwright-options)
millwright_program(millwright-cli)
target_link_libraries(millwright-cli PRIVATE millwright-commands)

find_package(glfw3 REQUIRED)
find_package(glad REQUIRED)
find_package(SDL3 REQUIRED)
millwright_library(millwright-window OBJECT -Og window)
target_link_libraries(millwright-window PUBLIC millwright-gui millwright-options glfw glad::glad SDL3::SDL3)
target_compile_definitions(millwright-window PRIVATE GLFW_INCLUDE_NONE)
millwright_program(millwright WIN32)
target_link_libraries(millwright PRIVATE millwright-window)
