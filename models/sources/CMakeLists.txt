target_sources(stepwatch_models PRIVATE
    inotify_notifier.cpp
    local_source.cpp
    source.cpp
)
