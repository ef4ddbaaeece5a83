# Everything a run needs is compiled into the binary, so it works with the checkout gone.
file(GLOB_RECURSE bundled RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS
     examples/* host/* icons/* licences/* python/stepwatch_hook/* report/* scripts/*)
list(FILTER bundled EXCLUDE REGEX "__pycache__")

add_library(stepwatch_resources STATIC)
target_link_libraries(stepwatch_resources PUBLIC Qt6::Core)
qt_add_resources(stepwatch_resources bundled PREFIX / FILES ${bundled})
qt_add_resources(stepwatch_resources licence PREFIX /licences BASE "${PROJECT_SOURCE_DIR}" FILES "${PROJECT_SOURCE_DIR}/LICENSE")
set(desktop "${PROJECT_SOURCE_DIR}/packaging/desktop")
qt_add_resources(stepwatch_resources desktop PREFIX /desktop BASE "${desktop}" FILES "${desktop}/stepwatch.desktop" "${desktop}/mime.xml")
