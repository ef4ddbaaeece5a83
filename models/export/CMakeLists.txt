target_sources(stepwatch_models PRIVATE
    exporter.cpp
    row_writer.cpp
)
