target_sources(stepwatch_models PRIVATE
    child_process.cpp
    host.cpp
    host_profiles.cpp
    host_report.cpp
    script.cpp
    ssh_config.cpp
    ssh_connection.cpp
)
