find_package(nlohmann_json REQUIRED GLOBAL)
find_package(Threads REQUIRED)
add_library(millwright-dependencies INTERFACE)
if(EMSCRIPTEN)
    target_link_libraries(millwright-dependencies INTERFACE xxhash::xxhash utf8proc::utf8proc)
else()
    find_package(SQLite3 REQUIRED)
    find_package(zstd REQUIRED)
    find_package(hwy REQUIRED)
    find_package(wxWidgets 3.2 REQUIRED COMPONENTS base)
    if(NOT TARGET SQLite3::SQLite3) # CMake before 4.3 knows it by another name
        add_library(SQLite3::SQLite3 ALIAS SQLite::SQLite3)
    endif()
    foreach(name xxhash utf8proc) # these have no CMake package
        find_path(${name}_INCLUDE ${name}.h REQUIRED)
        find_library(${name}_LIBRARY ${name} REQUIRED)
        target_include_directories(millwright-dependencies SYSTEM INTERFACE "${${name}_INCLUDE}")
        target_link_libraries(millwright-dependencies INTERFACE "${${name}_LIBRARY}")
    endforeach()
endif()
target_link_libraries(millwright-dependencies INTERFACE SQLite3::SQLite3 hwy::hwy
                      $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)

# Optimising takes most of the time that is left, so it goes where the program spends its own.
millwright_library(millwright-hot OBJECT -O3 solver search)
millwright_library(millwright-warm OBJECT -O2 rules+patterns+people+judge+opponents+coach+coach/*+tuning)
millwright_library(millwright-base OBJECT -O1 notation+notation/reader+text+${MILLWRIGHT_SUPPORT})
millwright_library(millwright-engine STATIC -Og
                   commentary+insights+content+content/thumb+openings+authoring+progress
                   profile+profile/migrations+path+classroom+print services+activity+activity/*+session+language)
target_link_libraries(millwright-engine PRIVATE millwright-hot millwright-warm millwright-base)
foreach(part hot warm base engine)
    target_include_directories(millwright-${part} PUBLIC . "${PROJECT_BINARY_DIR}/generated")
    target_link_libraries(millwright-${part} PUBLIC nlohmann_json::nlohmann_json Threads::Threads
                          PRIVATE millwright-dependencies)
endforeach()

if(EMSCRIPTEN)
    target_sources(millwright-base PRIVATE support/posix/files.cpp)
    target_compile_options(millwright-hot PRIVATE -msimd128)
    target_compile_options(millwright-warm PRIVATE -msimd128)
else()
    target_link_libraries(millwright-base PRIVATE $<IF:$<TARGET_EXISTS:wx::base>,wx::base,wxWidgets::wxWidgets>)
endif()
# Highway compiles the kernels once for each instruction set.
set_source_files_properties(solver/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# In the solver's unit the compiler runs out of its allowance for inlining before it reaches the probes.
set_source_files_properties(solver/tables.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
    # Its loops run over a handful of moves, where setting vectors up costs more than they save.
    set_property(SOURCE search/tree.cpp APPEND PROPERTY COMPILE_OPTIONS -fno-tree-vectorize)
endif()

file(GLOB english CONFIGURE_DEPENDS text/en/*.json)
millwright_embed(millwright-engine english ${english})
millwright_list_keys("${PROJECT_BINARY_DIR}/generated/text/keys.inc" ${english})
