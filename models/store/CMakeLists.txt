target_sources(stepwatch_models PRIVATE
    columns.cpp
    envelope.cpp
    point_block.cpp
    run_builder.cpp
    run_data.cpp
    scalar_series.cpp
    smoother.cpp
    smoothing.cpp
    value_range.cpp
)
