cmake_minimum_required(VERSION 3.25)
project(Stepwatch VERSION 0.2.0 LANGUAGES CXX)

option(STEPWATCH_WERROR "Treat compiler warnings as errors" OFF)
option(STEPWATCH_UNITY "Compile the files of each folder as one: a quicker first build, and slower small ones" ON)
option(STEPWATCH_DEBIAN_SOURCES "Download and compile QCustomPlot, MD4C and protozero" OFF)
set(STEPWATCH_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined or thread")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
# Qt needs -fPIC everywhere, and a precompiled header is reusable only under the same flags.
add_compile_options(-fPIC)
# Else -fPIC forbids inlining any function that is visible outside its file.
add_compile_options(-fno-semantic-interposition)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core DBus Widgets PrintSupport Svg Test LinguistTools)
find_package(CLI11 REQUIRED)
find_package(CURL 7.87 REQUIRED)
find_package(FastFloat REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(spdlog REQUIRED)
find_package(tl-expected REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ISAL REQUIRED IMPORTED_TARGET libisal)
pkg_check_modules(MUPARSER REQUIRED IMPORTED_TARGET muparser)
pkg_check_modules(PULSE REQUIRED IMPORTED_TARGET libpulse-simple)
pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3>=3.35)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-0.1)
find_library(UNISTRING_LIBRARY unistring REQUIRED)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # These settings let clones in different folders share results, precompiled headers included.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
        CCACHE_INODECACHE=1 CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${CCACHE_PROGRAM}")
endif()

# Ahead of our own warnings and definitions, which are not for other people's code.
if(STEPWATCH_DEBIAN_SOURCES)
    enable_language(C)
    add_subdirectory(packaging/conda)
else()
    find_package(QCustomPlotQt6 REQUIRED)
    pkg_check_modules(MD4C REQUIRED IMPORTED_TARGET md4c-html)
    find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp REQUIRED)
endif()

include_directories("${PROJECT_SOURCE_DIR}")
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
                        QT_DISABLE_DEPRECATED_BEFORE=0x060400)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                    -Wno-missing-field-initializers $<$<BOOL:${STEPWATCH_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports impossible overlaps inside std::string concatenation.
    add_compile_options(-Wno-restrict)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # It fires for any lookup that returns a reference and is given a temporary key.
    add_compile_options(-Wno-dangling-reference)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # It takes the anonymous namespace of a file that is compiled with others for that of a header.
    add_compile_options(-Wno-subobject-linkage)
    # Each collection of garbage walks the whole precompiled header. Most units need none below this many kB.
    add_compile_options(--param=ggc-min-heapsize=600000)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # Else a precompiled header from ccache is refused.
    add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
endif()
if(STEPWATCH_SANITIZE)
    add_compile_options(-fsanitize=${STEPWATCH_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${STEPWATCH_SANITIZE})
endif()

# Only third-party headers that nearly every file needs are precompiled: each one added slows every file, and
# editing one of ours would rebuild everything.
set(STEPWATCH_CORE_HEADERS
    <QCoreApplication> <QDateTime> <QDir> <QRegularExpression> <QHash> <QObject> <QSet> <QStringList> <QTimer> <QVariant>
    <tl/expected.hpp> <algorithm> <functional> <map> <memory> <optional> <span> <unordered_map> <vector>)
set(STEPWATCH_WIDGET_HEADERS
    ${STEPWATCH_CORE_HEADERS} <QAbstractItemView> <QApplication> <QBoxLayout> <QLabel> <QPainter> <QPushButton>)

# The code of these folders mostly waits for the user, a process or Qt. Optimising it lightly halves its time to
# compile. Whatever loops over points, bytes or runs belongs in another folder.
set(STEPWATCH_LIGHT_FOLDERS
    app models_config models_documents models_formats_documents models_formats_perfzero models_formats_profiles models_hosts models_launch
    models_platform models_sources_sagemaker models_sources_shell models_workspace widgets_benchmarks widgets_common widgets_console widgets_editor
    widgets_files widgets_findings widgets_hosts widgets_media widgets_shell widgets_system widgets_table widgets_tensors)
list(JOIN STEPWATCH_LIGHT_FOLDERS "|" STEPWATCH_LIGHT_FOLDERS)

# From GCC 13 on, -O2 sets these for x86, and a precompiled header is refused where they differ.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-munroll-only-small-loops STEPWATCH_UNROLLS_SMALL_LOOPS)
set(STEPWATCH_LIGHT_OPTIONS -Og)
if(STEPWATCH_UNROLLS_SMALL_LOOPS)
    list(APPEND STEPWATCH_LIGHT_OPTIONS -munroll-only-small-loops -mvzeroupper)
endif()

function(stepwatch_optimise_lightly file)
    # At this level GCC cannot tell which side of a Result is set.
    set_source_files_properties("${file}" PROPERTIES COMPILE_OPTIONS
        "$<$<CONFIG:Release>:${STEPWATCH_LIGHT_OPTIONS}>;$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>")
endfunction()

# stepwatch_add_sources(<target> <pattern>...) adds the files that match, in any subfolder. The files of one
# folder are compiled as one, since most of a file's time goes into Qt's templates. So their private names must
# differ. CMake's own UNITY_BUILD writes absolute paths, with which clones could share nothing through ccache.
function(stepwatch_add_sources target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${ARGN})
    target_sources(${target} PRIVATE ${sources})
    set(units "")
    foreach(source IN LISTS sources)
        get_source_file_property(own_options ${source} COMPILE_OPTIONS)
        if(STEPWATCH_UNITY AND NOT own_options)
            set_source_files_properties(${source} PROPERTIES HEADER_FILE_ONLY ON)
            file(RELATIVE_PATH path "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}/${source}")
            cmake_path(GET path PARENT_PATH folder)
            string(MAKE_C_IDENTIFIER ${folder} unit)
            list(APPEND units ${unit})
            string(APPEND text_of_${unit} "#include \"${path}\"\n")
        endif()
    endforeach()
    list(REMOVE_DUPLICATES units)
    foreach(unit IN LISTS units)
        set(file "${CMAKE_CURRENT_BINARY_DIR}/unity/${unit}.cpp")
        file(CONFIGURE OUTPUT "${file}" CONTENT "${text_of_${unit}}")
        set_source_files_properties("${file}" PROPERTIES SKIP_AUTOGEN ON)
        target_sources(${target} PRIVATE "${file}")
        if(unit MATCHES "^(${STEPWATCH_LIGHT_FOLDERS})(_|$)")
            stepwatch_optimise_lightly("${file}")
        endif()
    endforeach()
    if(target MATCHES "^stepwatch_")
        stepwatch_optimise_lightly("${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp")
    endif()
    # AUTOMOC looks for new files only when something that it depends on has changed.
    file(CONFIGURE OUTPUT ${target}_sources.txt CONTENT "${sources}")
    set_target_properties(${target} PROPERTIES AUTOGEN_TARGET_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/${target}_sources.txt")
    set(added_sources ${sources} PARENT_SCOPE)
endfunction()

# Sources, formats, backends, views and rules register themselves. Nothing names them, so the linker would drop them.
set(STEPWATCH_MODELS "$<LINK_LIBRARY:WHOLE_ARCHIVE,stepwatch_models>")
set(STEPWATCH_WIDGETS "$<LINK_LIBRARY:WHOLE_ARCHIVE,stepwatch_widgets>")

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(models)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(packaging)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
