# Run by `cmake --install`: copies the libraries that PROGRAMS need out of the conda environment, with their licences.
cmake_policy(VERSION 3.28...4.4)
include("${CMAKE_CURRENT_LIST_DIR}/Licence.cmake")
cmake_path(GET CONDA_META PARENT_PATH environment)
set(licences "${CMAKE_INSTALL_PREFIX}/share/doc/millwright/licences")

# Graphics, and whatever a driver shares with us, must be the system's own.
set(system "^lib(GL|EGL|OpenGL|X|xcb|stdc\\+\\+|gcc_s|z\\.|lzma|c\\.|m\\.|dl\\.|rt\\.|pthread\\.)" "^ld-")
# GNU libiconv is under the LGPL. What was linked against it gets the C library's iconv instead.
list(APPEND system "^libiconv")
set(renamings "${BUILD_FOLDER}/iconv-names")
file(WRITE "${renamings}" "libiconv iconv\nlibiconv_open iconv_open\nlibiconv_close iconv_close\n")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${PROGRAMS} DIRECTORIES "${environment}/lib"
    RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX conflicts PRE_EXCLUDE_REGEXES ${system})
foreach(name IN LISTS conflicts_FILENAMES)
    list(APPEND libraries "${environment}/lib/${name}")
endforeach()

set(names "")
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(REAL_PATH "${library}" real)
    file(INSTALL "${real}" DESTINATION "${CMAKE_INSTALL_PREFIX}/lib/millwright" RENAME "${name}")
    execute_process(COMMAND "${CMAKE_OBJDUMP}" -p "${real}" OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
    if(headers MATCHES "NEEDED +(libiconv[^\n]*)")
        set(copy "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/lib/millwright/${name}")
        execute_process(COMMAND "${PATCHELF}" --remove-needed "${CMAKE_MATCH_1}" "${copy}" COMMAND_ERROR_IS_FATAL ANY)
        execute_process(COMMAND "${PATCHELF}" --rename-dynamic-symbols "${renamings}" "${copy}" COMMAND_ERROR_IS_FATAL ANY)
    endif()
    list(APPEND names "lib/${name}")
endforeach()

# Conda's compiler writes the environment's path into whatever it links.
foreach(program IN LISTS PROGRAMS)
    cmake_path(GET program FILENAME name)
    file(RPATH_SET FILE "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bin/${name}" NEW_RPATH "$ORIGIN/../lib/millwright")
endforeach()

# These are compiled into the programs.
set(built_in cli11 nlohmann_json font-ttf-ubuntu libstdcxx libgcc)
file(GLOB records "${CONDA_META}/*.json")
set(index "")
foreach(record IN LISTS records)
    file(READ "${record}" text)
    cmake_path(GET record FILENAME package)
    string(REGEX REPLACE "-[^-]+-[^-]+$" "" package "${package}")
    set(shipped OFF)
    foreach(name IN LISTS names)
        string(FIND "${text}" "\"${name}\"" found)
        if(found GREATER -1)
            set(shipped ON)
        endif()
    endforeach()
    if(shipped OR package IN_LIST built_in)
        millwright_copy_licence("${record}" "${licences}" index)
    endif()
endforeach()
file(WRITE "$ENV{DESTDIR}${licences}/README"
    "Millwright includes these, as built by conda-forge, whose recipes name their sources. Those that called GNU\n"
    "libiconv are changed to call the C library's iconv.\n\n${index}")
