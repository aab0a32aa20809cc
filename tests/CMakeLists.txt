find_package(doctest REQUIRED)

millwright_library(millwright-testing OBJECT -O0 helpers)
set_source_files_properties(helpers/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(millwright-testing PUBLIC .)
target_link_libraries(millwright-testing PUBLIC millwright-engine doctest::doctest)
target_compile_definitions(millwright-testing PUBLIC
    MILLWRIGHT_SOURCE="${PROJECT_SOURCE_DIR}" MILLWRIGHT_BIN="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
    DOCTEST_COUNTER=__COUNTER__) # under Clang it would name tests by their lines, which repeat within a unit
target_compile_options(millwright-testing PUBLIC $<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions>)

millwright_library(millwright-slow-solver STATIC -O2 slow_solver)
target_include_directories(millwright-slow-solver PRIVATE .)
target_link_libraries(millwright-slow-solver PUBLIC millwright-engine)
target_link_libraries(millwright-testing PUBLIC millwright-slow-solver)

if(MILLWRIGHT_SANITIZE STREQUAL thread)
    include(Threads.cmake)
    return()
endif()

file(GLOB more_helpers CONFIGURE_DEPENDS helpers/interface/*.cpp fuzz/targets.cpp)
target_sources(millwright-testing PRIVATE ${more_helpers})
get_source_file_property(group helpers/testing.cpp UNITY_GROUP)
set_source_files_properties(${more_helpers} PROPERTIES UNITY_GROUP ${group})
target_link_libraries(millwright-testing PUBLIC millwright-gui)

if(WIN32)
    # The other tests start programs, which is written for POSIX. Those in wine/ start the Windows ones from Linux.
    set_source_files_properties(helpers/process.cpp PROPERTIES HEADER_FILE_ONLY ON)
    millwright_library(millwright-cases OBJECT -Og engine+activity+profile+path solver+language)
elseif(MILLWRIGHT_SANITIZE)
    millwright_library(millwright-cases OBJECT -Og engine+activity+profile+path solver+language+gui+cli)
else()
    millwright_library(millwright-cases OBJECT -Og engine+activity+profile+path solver+language+gui+cli+window+wine+full+rules)
endif()
target_link_libraries(millwright-cases PUBLIC millwright-testing)
millwright_program(millwright-tests)
target_link_libraries(millwright-tests PRIVATE millwright-cases millwright-testing)

function(millwright_suite name files labels)
    add_test(NAME ${name} COMMAND millwright-tests "--source-file=${CMAKE_CURRENT_SOURCE_DIR}/${files}")
    # A filter that matches nothing must not pass for success.
    set_tests_properties(${name} PROPERTIES LABELS "${labels}" FAIL_REGULAR_EXPRESSION "test cases: +0 " TIMEOUT 2400)
endfunction()

foreach(folder engine activity profile path solver language)
    millwright_suite(${folder} "${folder}/*" "quick;address")
endforeach()
if(WIN32)
    return()
endif()

millwright_suite(gui "gui/*" "quick;address")
millwright_suite(cli "cli/*" quick)
# Under ASan, only the commands that read what other programs write: each start of the others reads all the puzzles.
millwright_suite(cli-games "cli/games_test.cpp" address)
millwright_suite(cli-uci "cli/uci_test.cpp" address)
set_tests_properties(gui engine PROPERTIES COST 1000) # the longest go first
millwright_suite(window "window/*" quick)
millwright_suite(wine "wine/*" wine)
add_test(NAME setup COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/scripts/setup_test.sh")
set_tests_properties(setup PROPERTIES LABELS quick)

# These read the tables in MILLWRIGHT_TEST_HOME, and so can run side by side.
file(GLOB full_tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" full/*_test.cpp)
foreach(file IN LISTS full_tests)
    cmake_path(GET file STEM name)
    millwright_suite(full-${name} ${file} full)
endforeach()

millwright_suite(rules "rules/*" rules)

add_executable(millwright-bench EXCLUDE_FROM_ALL bench/interface.cpp)
target_link_libraries(millwright-bench PRIVATE millwright-testing)
add_dependencies(millwright-bench millwright)

# Needs Clang, and MILLWRIGHT_SANITIZE with fuzzer-no-link.
add_executable(millwright-fuzz EXCLUDE_FROM_ALL fuzz/main.cpp fuzz/targets.cpp)
target_include_directories(millwright-fuzz PRIVATE .)
target_link_libraries(millwright-fuzz PRIVATE millwright-engine)
target_link_options(millwright-fuzz PRIVATE -fsanitize=fuzzer)
