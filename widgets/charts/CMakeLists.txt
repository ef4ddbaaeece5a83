target_sources(stepwatch_widgets PRIVATE
    axis_ticks.cpp
    chart_export.cpp
    chart_frame.cpp
    chart_grid.cpp
    chart_header.cpp
    cursor_painter.cpp
    curve_layer.cpp
    curve_painter.cpp
    drawing_task.cpp
    grid_layout.cpp
    histogram_chart.cpp
    legend.cpp
    plot.cpp
    readout.cpp
    scalar_chart.cpp
)
