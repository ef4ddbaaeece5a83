# For code that is linked into the program, or loaded by it, and so must not bring the models a second time.
add_library(stepwatch_model_headers INTERFACE)
target_link_libraries(stepwatch_model_headers INTERFACE Qt6::Core tl::expected)
target_include_directories(stepwatch_model_headers SYSTEM INTERFACE "${PROTOZERO_INCLUDE_DIR}")

# Everything that works without a screen. Of Qt it must link only Core.
add_library(stepwatch_models STATIC)
target_link_libraries(stepwatch_models
    PUBLIC stepwatch_model_headers stepwatch_resources
    PRIVATE FastFloat::fast_float nlohmann_json::nlohmann_json PkgConfig::ISAL PkgConfig::MD4C PkgConfig::MUPARSER PkgConfig::SNDFILE
            PkgConfig::YAML spdlog::spdlog PkgConfig::SQLITE ZLIB::ZLIB "${UNISTRING_LIBRARY}")
# It is loaded only when a bucket is opened.
target_include_directories(stepwatch_models SYSTEM PRIVATE ${CURL_INCLUDE_DIRS})
target_precompile_headers(stepwatch_models PRIVATE ${STEPWATCH_CORE_HEADERS})

# GCC vectorises their loops over a block only at this level.
set_source_files_properties(store/columns.cpp store/point_block.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
list(REMOVE_ITEM folders CMakeLists.txt documents)
list(TRANSFORM folders APPEND /*.cpp)
stepwatch_add_sources(stepwatch_models ${folders})

# QUndoStack is part of Qt GUI.
add_library(stepwatch_documents STATIC)
target_link_libraries(stepwatch_documents PUBLIC stepwatch_model_headers Qt6::Gui)
stepwatch_add_sources(stepwatch_documents documents/*.cpp)
