include(GNUInstallDirs)

# Libraries, so that tests can call the commands and drive the real window.
add_library(stepwatch_cli STATIC)
stepwatch_add_sources(stepwatch_cli cli/*.cpp)
target_link_libraries(stepwatch_cli PUBLIC stepwatch_model_headers PRIVATE stepwatch_translations CLI11::CLI11)
target_precompile_headers(stepwatch_cli PRIVATE ${STEPWATCH_CORE_HEADERS})

add_library(stepwatch_window STATIC)
stepwatch_add_sources(stepwatch_window screen/*.cpp window/*.cpp)
target_link_libraries(stepwatch_window PUBLIC ${STEPWATCH_WIDGETS})
target_precompile_headers(stepwatch_window PRIVATE ${STEPWATCH_WIDGET_HEADERS})

add_library(stepwatch_app INTERFACE)
target_link_libraries(stepwatch_app INTERFACE stepwatch_window stepwatch_cli ${STEPWATCH_MODELS})

# The program links nothing that draws. It loads this module when it must, which takes the models from it.
add_library(stepwatch_screen MODULE screen_module.cpp)
target_link_libraries(stepwatch_screen PRIVATE stepwatch_window)
set_target_properties(stepwatch_screen PROPERTIES PREFIX "" OUTPUT_NAME window
                      LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_executable(stepwatch main.cpp)
target_link_libraries(stepwatch PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,stepwatch_cli>" ${STEPWATCH_MODELS})
set_target_properties(stepwatch PROPERTIES ENABLE_EXPORTS ON)
add_dependencies(stepwatch stepwatch_screen)

file(RELATIVE_PATH own_folder "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_PREFIX}/lib/stepwatch")
target_compile_definitions(stepwatch_cli PRIVATE STEPWATCH_VERSION="${PROJECT_VERSION}" STEPWATCH_OWN_FOLDER="${own_folder}")
