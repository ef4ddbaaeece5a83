target_sources(stepwatch_models PRIVATE
    preferences.cpp
    workspace.cpp
    workspace_file.cpp
)
