target_sources(stepwatch_models PRIVATE
    console_tail.cpp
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
