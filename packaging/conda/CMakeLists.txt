# The libraries that conda-forge lacks, compiled from the source packages of Debian 13.
include(FetchContent)
find_program(PATCH_PROGRAM patch REQUIRED)

set(STEPWATCH_DEBIAN_POOLS "http://deb.debian.org/debian/pool;http://archive.debian.org/debian/pool" CACHE STRING
    "Where Debian's source packages are looked for, in turn. Their hashes are checked.")

# debian_source(<name> <file in the pool> <SHA-256> [<option>...]) unpacks it, and sets <name>_SOURCE_DIR.
macro(debian_source name file hash)
    list(TRANSFORM STEPWATCH_DEBIAN_POOLS APPEND "/main/${file}" OUTPUT_VARIABLE urls)
    FetchContent_Declare(${name} URL ${urls} URL_HASH SHA256=${hash} DOWNLOAD_DIR "${PROJECT_BINARY_DIR}/debian-sources"
                         DOWNLOAD_EXTRACT_TIMESTAMP OFF SOURCE_SUBDIR without-its-own-build ${ARGN})
    FetchContent_MakeAvailable(${name})
endmacro()

debian_source(protozero p/protozero/protozero_1.8.1.orig.tar.gz
              6c7a896f1dc08435e8cd4f3780ff688cd0bfce6890599b755f6f3cb36398dc25)
set(PROTOZERO_INCLUDE_DIR "${protozero_SOURCE_DIR}/include" PARENT_SCOPE)

debian_source(md4c m/md4c/md4c_0.5.2.orig.tar.gz 55d0111d48fb11883aaee91465e642b8b640775a4d6993c2d0e7a8092758ef21)
add_library(md4c STATIC "${md4c_SOURCE_DIR}/src/entity.c" "${md4c_SOURCE_DIR}/src/md4c.c" "${md4c_SOURCE_DIR}/src/md4c-html.c")
target_include_directories(md4c SYSTEM PUBLIC "${md4c_SOURCE_DIR}/src")
set_target_properties(md4c PROPERTIES AUTOMOC OFF)
add_library(PkgConfig::MD4C ALIAS md4c)

# Without Debian's patches, its header does not get through a current moc.
debian_source(qcustomplot_debian q/qcustomplot/qcustomplot_2.1.0+dfsg1-3.1.debian.tar.xz
              d176bc930aae1f5e3152fa55a6488c21791db4efc0fcc243998aedee1338ce4c)
file(STRINGS "${qcustomplot_debian_SOURCE_DIR}/patches/series" series REGEX "^[^#]")
set(patch_commands "")
foreach(patch IN LISTS series)
    list(APPEND patch_commands COMMAND "${PATCH_PROGRAM}" -p1 -i "${qcustomplot_debian_SOURCE_DIR}/patches/${patch}")
endforeach()
debian_source(qcustomplot q/qcustomplot/qcustomplot_2.1.0+dfsg1.orig.tar.gz
              b633167e3d4352ea5aa66bb7d51f7db43b82558cdab9231823ae8af338ab22d4 PATCH_COMMAND true ${patch_commands})
add_library(qcustomplot STATIC "${qcustomplot_SOURCE_DIR}/qcustomplot.cpp" "${qcustomplot_SOURCE_DIR}/qcustomplot.h")
target_include_directories(qcustomplot SYSTEM PUBLIC "${qcustomplot_SOURCE_DIR}")
target_link_libraries(qcustomplot PUBLIC Qt6::Widgets Qt6::PrintSupport)
target_compile_options(qcustomplot PRIVATE -w)
add_library(QCustomPlotQt6::QCustomPlotQt6 ALIAS qcustomplot)
