target_sources(stepwatch_models PRIVATE
    file_names.cpp
    inotify_notifier.cpp
    local_source.cpp
    source.cpp
)
