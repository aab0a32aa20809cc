# Run as a script: gathers into LICENCES the terms of all that is compiled into the programs for Windows.
cmake_policy(VERSION 3.28...4.4)
include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/Licence.cmake")

file(STRINGS "${TOOLS}/windows-libraries/licences/versions" debian)
file(COPY "${TOOLS}/windows-libraries/licences/" DESTINATION "${LICENCES}" PATTERN versions EXCLUDE)
list(JOIN debian "\n" debian)

set(conda "")
foreach(package build/cli11 build/nlohmann_json build/font-ttf-ubuntu windows/mingw-w64-ucrt-x86_64-crt-git
        windows/mingw-w64-ucrt-x86_64-winpthreads-git windows/libstdcxx-devel_win-64 windows/libgcc-devel_win-64)
    string(REPLACE "/" "/conda-meta/" pattern "${package}")
    file(GLOB record "${TOOLS}/${pattern}-[0-9]*.json")
    millwright_copy_licence("${record}" "${LICENCES}" conda)
endforeach()
file(WRITE "${LICENCES}/README.txt" "Millwright includes these, built from Debian's source packages:\n\n${debian}\n\n"
     "And these, as built by conda-forge, whose recipes name their sources:\n\n${conda}")
