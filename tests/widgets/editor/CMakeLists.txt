add_suites(test_app test_new_run_dialog.cpp)
