target_sources(stepwatch_models PRIVATE
    local_source.cpp
    source.cpp
)
