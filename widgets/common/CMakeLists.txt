target_sources(stepwatch_widgets PRIVATE
    dialogs.cpp
    elision.cpp
    empty_state.cpp
    labels.cpp
    numbers.cpp
    problems_panel.cpp
    run_picker.cpp
    run_view.cpp
    series_names.cpp
    theme.cpp
)
