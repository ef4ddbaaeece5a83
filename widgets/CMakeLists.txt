add_library(stepwatch_widgets STATIC)
target_link_libraries(stepwatch_widgets
    PUBLIC stepwatch_documents Qt6::Widgets
    PRIVATE PkgConfig::PULSE QCustomPlotQt6::QCustomPlotQt6 Qt6::DBus Qt6::PrintSupport Qt6::Svg)
target_precompile_headers(stepwatch_widgets PRIVATE ${STEPWATCH_WIDGET_HEADERS})
stepwatch_add_sources(stepwatch_widgets *.cpp)
