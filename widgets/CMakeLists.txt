add_library(stepwatch_widgets STATIC)
target_link_libraries(stepwatch_widgets
    PUBLIC stepwatch_models Qt6::Widgets
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::DBus Qt6::PrintSupport Qt6::Svg)
target_precompile_headers(stepwatch_widgets PRIVATE ${STEPWATCH_WIDGET_HEADERS})
stepwatch_moc_follows_subfolders(stepwatch_widgets)

add_subdirectory(charts)
add_subdirectory(common)
add_subdirectory(console)
add_subdirectory(editor)
add_subdirectory(findings)
add_subdirectory(hosts)
add_subdirectory(media)
add_subdirectory(metrics)
add_subdirectory(runs)
add_subdirectory(system)
add_subdirectory(table)
add_subdirectory(tensors)
