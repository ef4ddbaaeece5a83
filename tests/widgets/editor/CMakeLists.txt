add_suites(test_app test_config_forms.cpp test_config_window.cpp test_run_window.cpp test_target_forms.cpp)
