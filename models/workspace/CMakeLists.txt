target_sources(stepwatch_models PRIVATE
    workspace.cpp
    workspace_file.cpp
)
