target_sources(stepwatch_models PRIVATE
    event_file.cpp
    event_proto.cpp
    format.cpp
    histogram.cpp
    payload.cpp
    records.cpp
    sample_files.cpp
    tensor.cpp
    tensor_statistics.cpp
    terminal_text.cpp
)
