find_package(doctest REQUIRED)

millwright_sources(sources helpers engine solver gui cli window full)
add_executable(millwright-tests ${sources})
target_include_directories(millwright-tests PRIVATE .)
target_link_libraries(millwright-tests PRIVATE millwright-gui doctest::doctest)
target_compile_definitions(millwright-tests PRIVATE MILLWRIGHT_SOURCE="${PROJECT_SOURCE_DIR}"
                                                    MILLWRIGHT_BIN="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_precompile_headers(millwright-tests PRIVATE <doctest/doctest.h> <nlohmann/json.hpp> <future> <thread>)
set_source_files_properties(helpers/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
if(NOT MSVC)
    target_compile_options(millwright-tests PRIVATE -O1) # halves the time that the tests take to compile
endif()
add_dependencies(millwright-tests millwright millwright-cli)

foreach(folder engine solver gui cli window full)
    add_test(NAME ${folder} COMMAND millwright-tests "--source-file=${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*")
endforeach()
add_test(NAME setup COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/scripts/setup_test.sh")

# A filter that matches nothing must not pass for success.
get_directory_property(all_tests TESTS)
set_tests_properties(${all_tests} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 " TIMEOUT 900)
set_tests_properties(full PROPERTIES LABELS full TIMEOUT 3000)
