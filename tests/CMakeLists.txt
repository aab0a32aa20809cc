find_package(doctest REQUIRED)

if(NOT MSVC AND NOT MILLWRIGHT_SANITIZE)
    add_compile_options(-Og) # halves the time that the tests take to compile
endif()

millwright_sources(sources helpers)
add_library(millwright-testing OBJECT ${sources} fuzz/targets.cpp)
target_include_directories(millwright-testing PUBLIC .)
target_link_libraries(millwright-testing PUBLIC millwright-gui doctest::doctest)
target_compile_definitions(millwright-testing PUBLIC
    MILLWRIGHT_SOURCE="${PROJECT_SOURCE_DIR}" MILLWRIGHT_BIN="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_precompile_headers(millwright-testing PUBLIC <doctest/doctest.h> <nlohmann/json.hpp> <future> <thread>)
set_source_files_properties(helpers/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

set(suites engine solver gui cli window full)
millwright_sources(sources ${suites})
add_executable(millwright-tests ${sources})
target_link_libraries(millwright-tests PRIVATE millwright-testing)
add_dependencies(millwright-tests millwright millwright-cli)

add_executable(millwright-bench EXCLUDE_FROM_ALL bench/interface.cpp)
target_link_libraries(millwright-bench PRIVATE millwright-testing)
add_dependencies(millwright-bench millwright)

# Needs Clang, and MILLWRIGHT_SANITIZE with fuzzer-no-link.
add_executable(millwright-fuzz EXCLUDE_FROM_ALL fuzz/main.cpp fuzz/targets.cpp)
target_include_directories(millwright-fuzz PRIVATE .)
target_link_libraries(millwright-fuzz PRIVATE millwright-engine)
target_link_options(millwright-fuzz PRIVATE -fsanitize=fuzzer)

foreach(folder ${suites})
    add_test(NAME ${folder} COMMAND millwright-tests "--source-file=${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*")
endforeach()
if(MILLWRIGHT_SANITIZE STREQUAL thread)
    add_test(NAME activities COMMAND millwright-tests "--source-file=*activity_test.cpp,*/learners_test.cpp")
    add_test(NAME workers COMMAND millwright-tests "--test-case=*several threads*,*from any thread,*build*,*generator*")
    set_tests_properties(activities workers gui PROPERTIES LABELS sanitized)
else()
    set_tests_properties(engine solver gui cli PROPERTIES LABELS sanitized)
endif()
add_test(NAME setup COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/scripts/setup_test.sh")
# A filter that matches nothing must not pass for success.
get_directory_property(all_tests TESTS)
set_tests_properties(${all_tests} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 " TIMEOUT 1500)
set_tests_properties(full PROPERTIES LABELS full TIMEOUT 3000)
