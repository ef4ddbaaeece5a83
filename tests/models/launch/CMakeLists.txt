add_suites(test_models test_launch.cpp test_layouts.cpp test_sweeps.cpp)
add_suites(test_app test_copying.cpp test_queueing.cpp test_run_commands.cpp test_ssh_launch.cpp)
