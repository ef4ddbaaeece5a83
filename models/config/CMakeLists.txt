target_sources(stepwatch_models PRIVATE
    field.cpp
    framework.cpp
    hook_check.cpp
    hook_fields.cpp
    hook_schedule.cpp
    hook_summary.cpp
    json.cpp
    json_text.cpp
    problem.cpp
    python_regex.cpp
    run_file.cpp
    shell_words.cpp
)
