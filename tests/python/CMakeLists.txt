find_package(Python3 3.8 REQUIRED COMPONENTS Interpreter)

foreach(suite config demo hook layers profiler_config python_profile sampler suites tensors translations)
    add_test(NAME python_${suite} COMMAND Python3::Interpreter -B -W error -m unittest test_${suite}
             WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(python_${suite} PROPERTIES TIMEOUT 300 ENVIRONMENT
        "PYTHONPATH=${PROJECT_SOURCE_DIR}/resources/python;PYTHONDONTWRITEBYTECODE=1;LUPDATE=$<TARGET_FILE:Qt6::lupdate>;MOC=$<TARGET_FILE:Qt6::moc>")
endforeach()

foreach(suite docs job_logs menu_entry object_stores)
    add_test(NAME python_${suite} COMMAND Python3::Interpreter -B -W error -m unittest test_${suite}
             WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(python_${suite} PROPERTIES TIMEOUT 300 ENVIRONMENT "STEPWATCH_BINARY=$<TARGET_FILE:stepwatch>")
endforeach()
