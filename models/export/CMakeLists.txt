target_sources(stepwatch_models PRIVATE
    curve_table.cpp
    exporter.cpp
    row_writer.cpp
)
