add_compile_definitions(MILLWRIGHT_VERSION="${PROJECT_VERSION}")
find_package(CLI11 REQUIRED)

millwright_sources(sources cli)
add_executable(millwright-cli ${sources})
target_include_directories(millwright-cli PRIVATE .)
target_link_libraries(millwright-cli PRIVATE millwright-engine CLI11::CLI11)
target_precompile_headers(millwright-cli PRIVATE <nlohmann/json.hpp> <print> <thread>)

find_package(imgui REQUIRED)
find_package(glfw3 REQUIRED)
find_package(glad REQUIRED)
find_package(SDL2 REQUIRED)

# Everything but the window itself, so that tests can run it headless.
millwright_sources(sources gui)
add_library(millwright-gui STATIC ${sources})
target_include_directories(millwright-gui PUBLIC .)
target_link_libraries(millwright-gui PUBLIC millwright-engine imgui::imgui)
target_precompile_headers(millwright-gui PRIVATE <imgui.h> <algorithm> <chrono> <cmath> <expected> <filesystem>
                          <functional> <future> <map> <thread> <unordered_map> <variant>)

foreach(weight R M B)
    find_file(UBUNTU_FONT_${weight} Ubuntu-${weight}.ttf PATH_SUFFIXES fonts share/fonts/truetype/ubuntu REQUIRED)
    list(APPEND fonts "${UBUNTU_FONT_${weight}}")
endforeach()
millwright_embed(millwright-gui fonts ${fonts})

millwright_sources(sources window)
add_executable(millwright ${sources})
target_link_libraries(millwright PRIVATE millwright-gui glfw glad::glad SDL2::SDL2 CLI11::CLI11)
