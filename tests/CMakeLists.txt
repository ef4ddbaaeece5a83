# Few executables keep links and precompiled headers cheap. Each file holds one suite, which is one CTest test.
add_library(stepwatch_test_support STATIC support/event_writer.cpp support/processes.cpp support/run_reading.cpp
            support/ssh_server.cpp support/suites.cpp support/wandb_writer.cpp)
target_link_libraries(stepwatch_test_support PUBLIC ${STEPWATCH_MODELS} Qt6::Test)
set_source_files_properties(support/suites.cpp PROPERTIES
    COMPILE_DEFINITIONS STEPWATCH_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

set(suite_seconds 300)
if(STEPWATCH_SANITIZE)
    set(suite_seconds 900)
endif()

# add_suites(<executable> <pattern>...): each test_<name>.cpp must end with STEPWATCH_SUITE(<class>).
function(add_suites executable)
    stepwatch_add_sources(${executable} ${ARGN})
    list(FILTER added_sources INCLUDE REGEX "/test_[^/]*$")
    foreach(file IN LISTS added_sources)
        cmake_path(GET file STEM suite)
        add_test(NAME ${suite} COMMAND ${executable} ${suite})
        set_tests_properties(${suite} PROPERTIES TIMEOUT ${suite_seconds})
    endforeach()
endfunction()

add_executable(test_models support/models_main.cpp)
target_link_libraries(test_models PRIVATE stepwatch_documents stepwatch_test_support PkgConfig::SQLITE)
target_precompile_headers(test_models PRIVATE ${STEPWATCH_CORE_HEADERS} <QTest>)

add_executable(test_app support/app_main.cpp support/editor_driver.cpp support/window_driver.cpp)
target_link_libraries(test_app PRIVATE stepwatch_test_support stepwatch_app Qt6::DBus)
target_precompile_headers(test_app PRIVATE ${STEPWATCH_WIDGET_HEADERS} <QTest>)
add_dependencies(test_app stepwatch)

# Tests are full of literals, and optimising them only slows the build.
foreach(target test_models test_app stepwatch_test_support)
    target_compile_options(${target} PRIVATE -UQT_NO_CAST_FROM_ASCII -O0)
endforeach()

if(STEPWATCH_SANITIZE STREQUAL thread)
    foreach(target stepwatch test_models test_app)
        target_sources(${target} PRIVATE support/thread_sanitizer.cpp)
    endforeach()
endif()

add_suites(test_models models/*.cpp fuzz/test_*.cpp)
add_suites(test_app cloud/*.cpp end_to_end/*.cpp interop/*.cpp widgets/*.cpp)

add_subdirectory(benchmarks)
add_subdirectory(fuzz)
add_subdirectory(python)
