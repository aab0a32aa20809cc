find_package(nlohmann_json REQUIRED GLOBAL)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(zstd REQUIRED)
find_package(hwy REQUIRED)
find_path(XXHASH_INCLUDE xxhash.h REQUIRED) # it has no CMake package
find_library(XXHASH_LIBRARY xxhash REQUIRED)
if(NOT TARGET SQLite3::SQLite3) # CMake before 4.3 knows it by another name
    add_library(SQLite3::SQLite3 ALIAS SQLite::SQLite3)
endif()

millwright_sources(sources .)
add_library(millwright-engine STATIC ${sources})
target_include_directories(millwright-engine PUBLIC .)
target_link_libraries(millwright-engine PUBLIC nlohmann_json::nlohmann_json Threads::Threads
                      PRIVATE SQLite3::SQLite3 zstd::libzstd_shared hwy::hwy "${XXHASH_LIBRARY}")
target_include_directories(millwright-engine SYSTEM PRIVATE "${XXHASH_INCLUDE}")
target_precompile_headers(millwright-engine PRIVATE <algorithm> <chrono> <expected> <filesystem> <functional> <map>
                          <mutex> <optional> <ranges> <string> <thread> <vector>)

if(NOT MSVC)
    set(effort -O3)
    if(MILLWRIGHT_SANITIZE)
        set(effort -O1)
    endif()
    file(GLOB hot solver/*.cpp search/*.cpp)
    set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:${effort}> SKIP_PRECOMPILE_HEADERS ON)
    # Its loops run over a handful of moves, where setting vectors up costs more than they save.
    set_property(SOURCE search/tree.cpp APPEND PROPERTY COMPILE_OPTIONS -fno-tree-vectorize)
endif()

file(GLOB english CONFIGURE_DEPENDS text/en/*.json)
millwright_embed(millwright-engine english ${english})
