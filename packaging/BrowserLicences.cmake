# Run as a script: gathers into LICENCES the terms of all that is compiled into the site.
cmake_policy(VERSION 3.28...4.4)
include("${CMAKE_CURRENT_LIST_DIR}/../cmake/Licence.cmake")

file(STRINGS "${TOOLS}/web-libraries/licences/versions" debian)
file(COPY "${TOOLS}/web-libraries/licences/" "${CMAKE_CURRENT_LIST_DIR}/../LICENSE" DESTINATION "${LICENCES}" PATTERN versions EXCLUDE)
list(JOIN debian "\n" debian)

set(conda "")
foreach(package build/nlohmann_json build/font-ttf-ubuntu web/emscripten)
    string(REPLACE "/" "/conda-meta/" pattern "${package}")
    file(GLOB record "${TOOLS}/${pattern}-[0-9]*.json")
    millwright_copy_licence("${record}" "${LICENCES}" conda)
endforeach()
file(GLOB musl "${TOOLS}/web/lib/emscripten-*/system/lib/libc/musl/COPYRIGHT")
file(COPY ${musl} DESTINATION "${LICENCES}/musl")
file(WRITE "${LICENCES}/README.txt" "Millwright's own terms are in LICENSE. It includes these, built from Debian's source packages:\n\n"
     "${debian}\n\nAnd these, as built by conda-forge, whose recipes name their sources:\n\n${conda}\n"
     "Emscripten brings musl. The fonts are Ubuntu's without their hints and layout rules, named \"Ubuntu derivative Millwright\".\n")
