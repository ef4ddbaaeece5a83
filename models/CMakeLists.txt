# Everything that works without a screen. It must never link Qt Widgets; Qt GUI is here for QUndoStack and QImage.
add_library(stepwatch_models STATIC)
target_link_libraries(stepwatch_models
    PUBLIC Qt6::Core Qt6::Gui tl::expected stepwatch_resources
    PRIVATE FastFloat::fast_float nlohmann_json::nlohmann_json PkgConfig::ISAL PkgConfig::MD4C PkgConfig::MUPARSER PkgConfig::PULSE PkgConfig::SNDFILE
            PkgConfig::YAML spdlog::spdlog SQLite::SQLite3 ZLIB::ZLIB "${UNISTRING_LIBRARY}")
target_include_directories(stepwatch_models SYSTEM PUBLIC "${PROTOZERO_INCLUDE_DIR}")
target_precompile_headers(stepwatch_models PRIVATE ${STEPWATCH_CORE_HEADERS})

# GCC vectorises their loops over a block only at this level.
set_source_files_properties(store/columns.cpp store/point_block.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
stepwatch_add_sources(stepwatch_models *.cpp)
