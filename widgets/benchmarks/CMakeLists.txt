target_sources(stepwatch_widgets PRIVATE
    benchmarks_view.cpp
    trial_log.cpp
)
