# A library, so that tests can drive the real window.
add_library(stepwatch_app STATIC)
stepwatch_add_sources(stepwatch_app cli/*.cpp window/*.cpp)
target_link_libraries(stepwatch_app PUBLIC ${STEPWATCH_WIDGETS} PRIVATE stepwatch_translations CLI11::CLI11)
target_compile_definitions(stepwatch_app PRIVATE STEPWATCH_VERSION="${PROJECT_VERSION}")
target_precompile_headers(stepwatch_app PRIVATE ${STEPWATCH_WIDGET_HEADERS})

add_executable(stepwatch main.cpp)
target_link_libraries(stepwatch PRIVATE stepwatch_app)
