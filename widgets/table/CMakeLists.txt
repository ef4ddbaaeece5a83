target_sources(stepwatch_widgets PRIVATE
    cell_text.cpp
    difference_panel.cpp
    run_table.cpp
    scatter_chart.cpp
    scatter_panel.cpp
    table_view.cpp
)
