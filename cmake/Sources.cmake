# millwright_library(TARGET KIND EFFORT FOLDERS...) makes a library of every source in the folders, optimised with the
# flag EFFORT. Most of the time to compile a file goes into the standard headers, so each of FOLDERS is one unit, within
# which even names that are local to a file must differ. Folders joined by "+" share a unit, and "NAME/*" is every
# folder in NAME.
function(millwright_library target kind effort)
    add_library(${target} ${kind})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${MILLWRIGHT_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(unit IN LISTS ARGN)
        string(REPLACE "+" ";" patterns "${unit}")
        list(TRANSFORM patterns APPEND "/*.cpp")
        file(GLOB sources CONFIGURE_DEPENDS ${patterns})
        target_sources(${target} PRIVATE ${sources})
        # Clang's analyser looks into included sources only under this name.
        string(MAKE_C_IDENTIFIER "UnifiedSource_${unit}" group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    if(MILLWRIGHT_SANITIZE AND effort STREQUAL -O3)
        # These checks keep every small value out of the registers, and make a search several times slower again.
        set(effort -O2 -fno-sanitize-address-use-after-scope $<$<CXX_COMPILER_ID:GNU>:--param=asan-use-after-return=0>)
    elseif(MILLWRIGHT_SANITIZE AND NOT effort STREQUAL -O0)
        set(effort -Og)
    elseif(EMSCRIPTEN AND NOT effort STREQUAL -O3)
        string(REGEX REPLACE "-O[1g]" -Oz effort ${effort}) # every visitor downloads it
        string(REPLACE -O2 -Os effort ${effort})
    endif()
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE "$<$<CONFIG:Release>:${effort}>")
    endif()
    # Below -O2, GCC cannot follow which alternative a variant holds, and warns of the others.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT effort MATCHES "-O[23]")
        target_compile_options(${target} PRIVATE -Wno-maybe-uninitialized)
    endif()
endfunction()
