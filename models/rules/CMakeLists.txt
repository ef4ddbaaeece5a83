target_sources(stepwatch_models PRIVATE
    diagnoser.cpp
    diagnosis.cpp
    evidence.cpp
    examination.cpp
    host_bottleneck.cpp
    load_survey.cpp
    rule.cpp
    rule_settings.cpp
    run_guard.cpp
    trend.cpp
)

# Rules register themselves, so nothing names them, and a static library would drop their objects.
file(GLOB builtin_rules CONFIGURE_DEPENDS builtin/*.cpp)
add_library(stepwatch_rules OBJECT ${builtin_rules})
target_link_libraries(stepwatch_rules PRIVATE Qt6::Core tl::expected)
set_target_properties(stepwatch_rules PROPERTIES AUTOMOC OFF)
target_link_libraries(stepwatch_models INTERFACE stepwatch_rules $<TARGET_OBJECTS:stepwatch_rules>)
