add_library(stepwatch_widgets STATIC)
target_link_libraries(stepwatch_widgets
    PUBLIC stepwatch_models Qt6::Widgets
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
target_precompile_headers(stepwatch_widgets PRIVATE ${STEPWATCH_WIDGET_HEADERS})

add_subdirectory(common)
add_subdirectory(editor)
