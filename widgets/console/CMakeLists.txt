target_sources(stepwatch_widgets PRIVATE
    console_view.cpp
    pattern_dialog.cpp
)
