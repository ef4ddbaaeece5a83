target_sources(stepwatch_widgets PRIVATE
    desktop_notification.cpp
    dialogs.cpp
    elision.cpp
    empty_state.cpp
    glyphs.cpp
    labels.cpp
    name_picker.cpp
    notice_bar.cpp
    numbers.cpp
    problems_panel.cpp
    reading_bar.cpp
    run_picker.cpp
    run_view.cpp
    saving.cpp
    theme.cpp
    value_table.cpp
)
