target_sources(stepwatch_models PRIVATE
    console_file.cpp
    console_reader.cpp
    console_scan.cpp
    console_search.cpp
    console_tail.cpp
    console_window.cpp
    file_tail.cpp
    folder_tree.cpp
    payload_loader.cpp
    read_scheduler.cpp
    root_loader.cpp
    run_catalog.cpp
    run_families.cpp
    run_list_model.cpp
    run_reader.cpp
    run_tree_model.cpp
)
