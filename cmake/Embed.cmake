# millwright_embed(TARGET NAME FILES...) compiles the files into TARGET, as
#     std::span<const std::string_view> millwright::embedded::NAME();
if(CMAKE_SCRIPT_MODE_FILE)
    set(arrays "")
    set(views "")
    set(index 0)
    foreach(file IN LISTS FILES)
        file(READ "${file}" hex HEX)
        # A string compiles many times faster than a list of numbers.
        string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
        string(APPEND arrays "static const char file${index}[] = \"${bytes}\";\n")
        string(APPEND views "{file${index}, sizeof file${index} - 1},")
        math(EXPR index "${index} + 1")
    endforeach()
    file(WRITE "${OUTPUT}" "#include <span>\n#include <string_view>\n${arrays}namespace millwright::embedded {\n"
         "std::span<const std::string_view> ${NAME}() {\n"
         "static const std::string_view files[] = {${views}};\nreturn files;\n}\n}\n")
    return()
endif()

function(millwright_embed target name)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp")
    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DFILES=${ARGN}" "-DOUTPUT=${output}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        VERBATIM)
    target_sources(${target} PRIVATE "${output}")
    if(NOT MSVC)
        set_source_files_properties("${output}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
    endif()
endfunction()
