add_library(stepwatch_translations STATIC)
target_link_libraries(stepwatch_translations PUBLIC Qt6::Core)
qt_add_lrelease(stepwatch_translations TS_FILES stepwatch_en.ts OPTIONS -silent QM_FILES_OUTPUT_VARIABLE catalogues)
qt_add_resources(stepwatch_translations catalogues PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogues})

# The sources are in English, so its catalogue holds only the plural forms.
add_custom_target(update_translations
    COMMAND Qt6::lupdate -silent -pluralonly -no-obsolete -locations none -I . app models widgets
            -ts translations/stepwatch_en.ts
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
