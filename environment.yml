name: millwright
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx=15
  - cmake>=3.28
  - ninja
  - imgui=1.92.8
  - glfw
  - glad=0.1
  - libvulkan-headers # ImGui's CMake package does not load without it
  - nlohmann_json
  - libsqlite=*=*_10* # the builds without ICU, which would treble the package's size
  - zstd
  - xxhash
  - libhwy
  - cli11
  - sdl2
  - font-ttf-ubuntu
  - doctest
