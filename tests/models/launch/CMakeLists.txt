add_suites(test_models test_launch.cpp)
