target_sources(stepwatch_widgets PRIVATE
    device_charts.cpp
    gpu_columns_dialog.cpp
    system_view.cpp
)
