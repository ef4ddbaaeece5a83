target_sources(stepwatch_widgets PRIVATE
    command_palette.cpp
    desktop_scheme.cpp
    help_dialogs.cpp
    preferences_dialog.cpp
    task_progress.cpp
    welcome_page.cpp
)
