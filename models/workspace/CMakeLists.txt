target_sources(stepwatch_models PRIVATE
    newer_files.cpp
    preferences.cpp
    workspace.cpp
    workspace_file.cpp
)
