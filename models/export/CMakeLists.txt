target_sources(stepwatch_models PRIVATE
    curve_table.cpp
    exporter.cpp
    performance_exporters.cpp
    row_writer.cpp
)
