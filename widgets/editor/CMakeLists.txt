target_sources(stepwatch_widgets PRIVATE
    check_editors.cpp
    collection_row.cpp
    collections_editor.cpp
    config_pages.cpp
    form.cpp
    hook_page.cpp
    line_editors.cpp
    new_run_dialog.cpp
    problem_label.cpp
    scrolling_page.cpp
    strip/step_strip.cpp
    value_editor.cpp
    variables_editor.cpp
)
