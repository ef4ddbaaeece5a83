target_sources(stepwatch_models PRIVATE
    attachments.cpp
    bundled_files.cpp
    demo.cpp
    detached_process.cpp
    journal.cpp
    launch_plan.cpp
    launcher.cpp
    process_table.cpp
    process_tree.cpp
    run_folder.cpp
    run_marker.cpp
    run_status.cpp
)
