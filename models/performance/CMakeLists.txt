target_sources(stepwatch_models PRIVATE
    benchmark_results.cpp
    devices.cpp
    step_times.cpp
    timeline.cpp
)
