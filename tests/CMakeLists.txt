# Few executables keep links and precompiled headers cheap. Each file holds one suite, which is one CTest test.
add_library(stepwatch_test_support STATIC support/event_writer.cpp support/processes.cpp support/ssh_server.cpp
            support/suites.cpp)
target_link_libraries(stepwatch_test_support PUBLIC stepwatch_models Qt6::Test)
set_source_files_properties(support/suites.cpp PROPERTIES
    COMPILE_DEFINITIONS STEPWATCH_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

# add_suites(<executable> <file>...): test_<name>.cpp must end with STEPWATCH_SUITE(<class>).
function(add_suites executable)
    target_sources(${executable} PRIVATE ${ARGN})
    foreach(file IN LISTS ARGN)
        cmake_path(GET file STEM suite)
        add_test(NAME ${suite} COMMAND ${executable} ${suite})
        set_tests_properties(${suite} PROPERTIES TIMEOUT 300)
    endforeach()
endfunction()

add_executable(test_models support/models_main.cpp)
target_link_libraries(test_models PRIVATE stepwatch_test_support)
target_precompile_headers(test_models PRIVATE ${STEPWATCH_CORE_HEADERS} <QTest>)

add_executable(test_app support/app_main.cpp support/editor_driver.cpp support/window_driver.cpp)
target_link_libraries(test_app PRIVATE stepwatch_test_support stepwatch_app Qt6::DBus)
target_precompile_headers(test_app PRIVATE ${STEPWATCH_WIDGET_HEADERS} <QTest>)
add_dependencies(test_app stepwatch)
stepwatch_moc_follows_subfolders(test_models test_app)

# Tests are full of literals, and optimising them only slows the build.
foreach(target test_models test_app stepwatch_test_support)
    target_compile_options(${target} PRIVATE -UQT_NO_CAST_FROM_ASCII -O0)
endforeach()

add_suites(test_models models/base/test_secrets.cpp models/compare/test_compare.cpp models/curves/test_curves.cpp models/formats/test_formats.cpp
           models/formats/test_text_logs.cpp models/store/test_store.cpp models/watch/test_faults.cpp
           models/watch/test_watch.cpp
           models/performance/test_benchmark_results.cpp models/performance/test_load.cpp
           models/performance/test_profiles.cpp models/rules/test_rules.cpp models/tensors/test_tensors.cpp
           models/hosts/test_hosts.cpp models/watch/test_remote_watch.cpp models/workspace/test_workspace.cpp)
add_suites(test_app end_to_end/test_cancelling.cpp end_to_end/test_keyboard.cpp end_to_end/test_random_use.cpp
           end_to_end/test_shown_secrets.cpp
           end_to_end/test_comparing.cpp end_to_end/test_data_commands.cpp end_to_end/test_window.cpp
           end_to_end/test_findings.cpp end_to_end/test_limits.cpp end_to_end/test_program_faults.cpp
           end_to_end/test_remote_window.cpp end_to_end/test_shell.cpp end_to_end/test_speed_views.cpp
           interop/test_form_output.cpp
           interop/test_record_tensors.cpp widgets/charts/test_charts.cpp widgets/console/test_console.cpp
           widgets/metrics/test_metrics_view.cpp widgets/tensors/test_tensors_view.cpp)

add_subdirectory(benchmarks)
add_subdirectory(fuzz)
add_subdirectory(models/config)
add_subdirectory(models/launch)
add_subdirectory(widgets/editor)
add_subdirectory(python)
add_suites(test_models models/launch/test_slurm_queue.cpp)
