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

# GCC vectorises their loops over a block only at this level.
set_source_files_properties(columns.cpp point_block.cpp TARGET_DIRECTORY stepwatch_models
                            PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
