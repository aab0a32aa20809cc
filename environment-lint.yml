# Kept apart from environment.yml: only contributors need it, and clang brings its own compiler runtime.
name: millwright-lint
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-tools=22
  - clang=22
  - shellcheck
  - check-jsonschema
