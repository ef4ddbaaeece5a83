add_suites(test_models test_launch.cpp)
add_suites(test_app test_run_commands.cpp)
