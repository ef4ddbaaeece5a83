target_sources(stepwatch_widgets PRIVATE
    tensor_panel.cpp
    tensors_view.cpp
)
