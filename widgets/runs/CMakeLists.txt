target_sources(stepwatch_widgets PRIVATE
    run_delegate.cpp
    run_details_dialog.cpp
    run_panel.cpp
)
