# What `cmake --install` lays down: the programs, share/millwright/, and on Linux the libraries that the system
# cannot be expected to have. The whole may be moved.
install(TARGETS millwright millwright-cli RUNTIME DESTINATION ${MILLWRIGHT_PROGRAMS})
install(DIRECTORY languages lessons puzzles DESTINATION share/millwright)
install(FILES tests/data/critical.tsv DESTINATION share/millwright)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/millwright)
install(DIRECTORY docs DESTINATION share/doc/millwright)
if(NOT LINUX)
    return()
endif()

install(FILES packaging/millwright.desktop DESTINATION share/applications)
install(FILES packaging/millwright.svg DESTINATION share/icons/hicolor/scalable/apps)
set_target_properties(millwright millwright-cli PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/millwright"
    BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
if(NOT MILLWRIGHT_SANITIZE)
    # The system's OpenGL driver needs the system's own C++ library, so ours must not be loaded in its place.
    foreach(program millwright millwright-cli)
        target_link_options(${program} PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
    endforeach()
endif()

# Only a conda environment's libraries are copied: a build against the system's needs none.
find_path(CONDA_META history PATH_SUFFIXES conda-meta NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)
if(CONDA_META)
    find_program(PATCHELF patchelf REQUIRED)
    install(CODE "set(CONDA_META [[${CONDA_META}]])
        set(PROGRAMS [[$<TARGET_FILE:millwright>]] [[$<TARGET_FILE:millwright-cli>]])
        set(BUILD_FOLDER [[${PROJECT_BINARY_DIR}]])
        set(PATCHELF [[${PATCHELF}]])
        set(CMAKE_OBJDUMP [[${CMAKE_OBJDUMP}]])")
    install(SCRIPT cmake/Bundle.cmake)
endif()
