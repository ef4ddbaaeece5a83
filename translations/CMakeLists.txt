add_library(stepwatch_translations STATIC)
target_link_libraries(stepwatch_translations PUBLIC Qt6::Core)
set(translated "${CMAKE_CURRENT_SOURCE_DIR}/stepwatch_de.ts" "${CMAKE_CURRENT_SOURCE_DIR}/stepwatch_zh_CN.ts")
qt_add_lrelease(stepwatch_translations TS_FILES stepwatch_en.ts ${translated} OPTIONS -silent QM_FILES_OUTPUT_VARIABLE catalogues)
qt_add_resources(stepwatch_translations catalogues PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogues})

# The sources are in English, so its catalogue holds only the plural forms.
set(lupdate Qt6::lupdate -silent -no-obsolete -locations none -I . app models widgets)
add_custom_target(update_translations
    COMMAND ${lupdate} -pluralonly -ts translations/stepwatch_en.ts
    COMMAND ${lupdate} -ts ${translated}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
