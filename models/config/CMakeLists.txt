target_sources(stepwatch_models PRIVATE
    field.cpp
    json.cpp
    json_text.cpp
    problem.cpp
    python_regex.cpp
    run_file.cpp
    shell_words.cpp
)
