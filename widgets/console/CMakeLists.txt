target_sources(stepwatch_widgets PRIVATE
    console_document.cpp
    console_pane.cpp
    console_search_bar.cpp
    console_text.cpp
    console_view.cpp
    pattern_dialog.cpp
    terminal_format.cpp
)
