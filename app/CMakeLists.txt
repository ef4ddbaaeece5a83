# A library, so that tests can drive the real window.
add_library(stepwatch_app STATIC
    cli/check_command.cpp
    cli/application.cpp
    cli/command_line.cpp
    cli/data_commands.cpp
    cli/diagnose_command.cpp
    cli/login_prompt.cpp
    cli/output.cpp
    cli/run_commands.cpp
    cli/window_commands.cpp
    editors.cpp
    findings_desk.cpp
    language.cpp
    main_menus.cpp
    main_window.cpp
    preferences_keeper.cpp
    run_actions.cpp
    workspace_keeper.cpp
)
target_link_libraries(stepwatch_app PUBLIC stepwatch_widgets PRIVATE stepwatch_translations CLI11::CLI11)
target_compile_definitions(stepwatch_app PRIVATE STEPWATCH_VERSION="${PROJECT_VERSION}")
target_precompile_headers(stepwatch_app PRIVATE ${STEPWATCH_WIDGET_HEADERS})

add_executable(stepwatch main.cpp)
target_link_libraries(stepwatch PRIVATE stepwatch_app)
