name: millwright
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx=15.3
  - cmake=4.4
  - ninja=1.13
  - ccache=4.14
  - patchelf=0.19
  - imgui=1.92.8
  - glfw=3.5
  - glad=0.1
  - libvulkan-headers=1.4 # ImGui's CMake package does not load without it
  - nlohmann_json=3.12
  - libsqlite=3.53.*=*_10* # the builds without ICU, which would treble the package's size
  - zstd=1.5
  - xxhash=0.8
  - libutf8proc=2.11
  - libhwy=1.4
  - cli11=2.7
  - sdl3=3.4
  - font-ttf-ubuntu=0.83
  - doctest=2.5
  # What wxBase links to. Its package would bring all of GTK, so ./run installs the line marked "alone" without that.
  # Later builds need a newer C++ library than Debian 12 has.
  - pcre2
  - libiconv
  - liblzma
  - libzlib
  # alone: wxwidgets=3.2.6
