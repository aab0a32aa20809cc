# The cross-compiler for ./run package windows. The libraries are built from source: see scripts/windows_libraries.sh.
name: millwright-windows
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx_win-64=15.2
