# The compiler for ./run package web. The libraries are built from source: see scripts/web.sh.
name: millwright-web
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - nodejs=26
  - fonttools=4
  # Emscripten's package asks for Binaryen 117, with which it cannot optimise.
  # alone: binaryen=121
