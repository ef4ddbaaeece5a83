target_sources(stepwatch_models PRIVATE
    figures.cpp
    measuring.cpp
    model_map.cpp
    payload_loader.cpp
    slice.cpp
    spread.cpp
    tensor_address.cpp
    tensor_history.cpp
    tensor_names.cpp
    tensor_scan.cpp
    tensor_set.cpp
    trial_details.cpp
)
