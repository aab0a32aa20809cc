cmake_minimum_required(VERSION 3.28)
project(Millwright VERSION 0.3.0 LANGUAGES CXX)

option(MILLWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(MILLWRIGHT_TESTS "Build the tests" ON)
option(MILLWRIGHT_UNITY "Compile many sources as one unit, which is far quicker" ON)

set(MILLWRIGHT_SANITIZE "" CACHE STRING "For -fsanitize=, such as address,undefined or thread")

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${MILLWRIGHT_WERROR})

include(cmake/System.cmake)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${MILLWRIGHT_PROGRAMS}")

# With more memory, GCC spends a tenth less time, on collecting its garbage.
add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=ggc-min-expand=200;--param=ggc-min-heapsize=1000000>")

if(MILLWRIGHT_SANITIZE)
    set(CMAKE_CXX_FLAGS_RELEASE "-Og -g1") # with the assertions, and quick to compile
    add_compile_options(-fsanitize=${MILLWRIGHT_SANITIZE} -fno-sanitize-recover=all)
    if(NOT MILLWRIGHT_SANITIZE MATCHES fuzzer)
        # A check at every pointer doubles the time to compile, and ASan stops at a bad one as soon as it is used.
        add_compile_options(-fno-sanitize=null,alignment,vptr,object-size,pointer-overflow)
    endif()
    add_compile_definitions(_GLIBCXX_ASSERTIONS MILLWRIGHT_SANITIZED)
    add_link_options(-fsanitize=${MILLWRIGHT_SANITIZE})
    # As a shared library, ASan looks its thread up the slow way at every call of a function.
    add_link_options("$<$<CXX_COMPILER_ID:GNU>:-static-libasan;-static-libubsan>")
endif()

include(cmake/Embed.cmake)
include(cmake/Keys.cmake)
include(cmake/Sources.cmake)

# The programs look for their content in share/millwright, in the build tree as after an install.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/millwright")
foreach(folder languages lessons puzzles)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/share/millwright/${folder}" SYMBOLIC)
endforeach()
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/tests/data/critical.tsv" "${PROJECT_BINARY_DIR}/share/millwright/critical.tsv" SYMBOLIC)

add_subdirectory(engine)
add_subdirectory(app)
if(NOT EMSCRIPTEN)
    include(cmake/Package.cmake)
endif()
if(MILLWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
