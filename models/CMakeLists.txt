# Everything that works without a screen. It must never link Qt Widgets; Qt GUI is here for QUndoStack and QImage.
add_library(stepwatch_models STATIC)
target_link_libraries(stepwatch_models
    PUBLIC Qt6::Core Qt6::Concurrent Qt6::Gui nlohmann_json::nlohmann_json spdlog::spdlog tl::expected stepwatch_resources
    PRIVATE PkgConfig::ISAL PkgConfig::MUPARSER PkgConfig::YAML SQLite::SQLite3 ZLIB::ZLIB)
target_include_directories(stepwatch_models SYSTEM PUBLIC "${PROTOZERO_INCLUDE_DIR}")
target_precompile_headers(stepwatch_models PRIVATE ${STEPWATCH_CORE_HEADERS})
stepwatch_moc_follows_subfolders(stepwatch_models)

add_subdirectory(base)
add_subdirectory(compare)
add_subdirectory(config)
add_subdirectory(curves)
add_subdirectory(export)
add_subdirectory(formats)
add_subdirectory(hosts)
add_subdirectory(launch)
add_subdirectory(performance)
add_subdirectory(rules)
add_subdirectory(sources)
add_subdirectory(store)
add_subdirectory(tensors)
add_subdirectory(watch)
add_subdirectory(workspace)
