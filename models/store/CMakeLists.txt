target_sources(stepwatch_models PRIVATE
    branches.cpp
    columns.cpp
    envelope.cpp
    point_block.cpp
    run_builder.cpp
    run_data.cpp
    scalar_series.cpp
    series_names.cpp
    smoothing.cpp
    value_range.cpp
)
