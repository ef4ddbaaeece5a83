add_suites(test_models test_config.cpp)
