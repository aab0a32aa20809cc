# What the build does differently on each system.
if(WIN32)
    set(MILLWRIGHT_SUPPORT support support/windows support/wx) # nothing else should see their macros
    set(MILLWRIGHT_PROGRAMS .)
    enable_language(RC)
    add_compile_definitions(NOMINMAX UTF8PROC_STATIC) # with it, utf8proc links as either kind of library
    configure_file(packaging/windows/millwright.rc.in millwright.rc @ONLY)
elseif(EMSCRIPTEN)
    set(MILLWRIGHT_SUPPORT support+support/web)
    set(MILLWRIGHT_PROGRAMS .)
    enable_language(C)
    # This libc++ takes std::jthread for an experiment.
    add_compile_options(-pthread -fwasm-exceptions $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
    add_link_options(-pthread -fwasm-exceptions)
    include(cmake/BrowserLibraries.cmake)
else()
    set(MILLWRIGHT_SUPPORT support+support/posix support/wx)
    set(MILLWRIGHT_PROGRAMS bin)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8)
    add_link_options(/ENTRY:mainCRTStartup /STACK:8388608 /MANIFEST:NO)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
        add_compile_options(-mpopcnt) # every x86-64 processor since 2008 has it
    endif()
endif()

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC spills wide vectors as if Windows aligned the stack for them.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move,-mbig-obj>)
    add_link_options(LINKER:--stack,8388608) # as much as Linux gives
    link_libraries(stdc++exp) # std::print to a console
endif()

# As add_executable, with the icon and the manifest on Windows.
function(millwright_program target)
    add_executable(${target} ${ARGN})
    if(WIN32)
        target_sources(${target} PRIVATE "${PROJECT_BINARY_DIR}/millwright.rc")
        target_link_libraries(${target} PRIVATE winmm)
    endif()
endfunction()
