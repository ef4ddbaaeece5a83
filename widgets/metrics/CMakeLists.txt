target_sources(stepwatch_widgets PRIVATE
    chart_dialog.cpp
    grouping_panel.cpp
    metrics_controls.cpp
    metrics_view.cpp
    plan_charts.cpp
)
