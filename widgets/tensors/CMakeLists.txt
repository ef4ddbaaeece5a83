target_sources(stepwatch_widgets PRIVATE
    comparison_picker.cpp
    distribution_page.cpp
    histogram_page.cpp
    history_page.cpp
    map_page.cpp
    slice_controls.cpp
    slice_page.cpp
    statistics_page.cpp
    step_bar.cpp
    tensor_page.cpp
    tensor_panel.cpp
    tensor_tree.cpp
    tensors_view.cpp
    values_model.cpp
    values_page.cpp
)
