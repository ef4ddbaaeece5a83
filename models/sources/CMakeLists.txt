target_sources(stepwatch_models PRIVATE
    file_names.cpp
    inotify_notifier.cpp
    local_source.cpp
    remote/byte_cache.cpp
    remote/cached_read.cpp
    remote/mirrored_source.cpp
    remote/requests.cpp
    remote/ssh_source.cpp
    remote/tree_copy.cpp
    source.cpp
)
