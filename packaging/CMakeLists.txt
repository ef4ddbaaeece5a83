include(GNUInstallDirs)
find_package(Python3 3.8 REQUIRED COMPONENTS Interpreter)

# The changelog's first entry dates the man page and the AppStream release.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS deb/changelog)
file(READ deb/changelog changelog)
if(NOT changelog MATCHES "^stepwatch \\(${PROJECT_VERSION}\\)")
    message(FATAL_ERROR "packaging/deb/changelog must begin with an entry for version ${PROJECT_VERSION}")
endif()
string(REGEX MATCH "\n -- ([^\n]+>)  ([^\n]+)" signature "${changelog}")
set(maintainer "${CMAKE_MATCH_1}")
execute_process(COMMAND date -u -d "${CMAKE_MATCH_2}" +%F OUTPUT_VARIABLE release_date
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

set(metainfo invalid.stepwatch.stepwatch.metainfo.xml)
configure_file(desktop/metainfo.xml.in ${metainfo} @ONLY)
configure_file(manual/stepwatch.1.in stepwatch.1.in @ONLY)

add_executable(list_commands manual/list_commands.cpp ../app/screen_module.cpp)
target_link_libraries(list_commands PRIVATE stepwatch_app)

set(made "${CMAKE_CURRENT_BINARY_DIR}")
set(manual "${made}/stepwatch.1" "${made}/stepwatch.bash" "${made}/stepwatch.zsh" "${made}/stepwatch.fish")
add_custom_command(OUTPUT ${manual}
    COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/manual/write_manual.py" $<TARGET_FILE:list_commands> "${made}"
    DEPENDS list_commands manual/write_manual.py "${made}/stepwatch.1.in"
    COMMENT "Writing the man page and the shell completions" VERBATIM)

# All that `cmake --install` needs, without the tests.
add_custom_target(installable ALL DEPENDS ${manual})
add_dependencies(installable stepwatch)

# Makes the table of imported functions read-only, as Debian asks.
target_link_options(stepwatch PRIVATE LINKER:-z,now)
target_link_options(stepwatch_screen PRIVATE LINKER:-z,now)

set(share "${CMAKE_INSTALL_DATADIR}")
install(TARGETS stepwatch)
# Two folders below lib, or CPack takes it for a public library and calls ldconfig.
install(TARGETS stepwatch_screen DESTINATION lib/stepwatch/modules)
install(FILES desktop/stepwatch.desktop DESTINATION "${share}/applications")
install(FILES desktop/mime.xml DESTINATION "${share}/mime/packages" RENAME stepwatch.xml)
install(FILES "${made}/${metainfo}" DESTINATION "${share}/metainfo")
install(FILES ../resources/icons/stepwatch.svg DESTINATION "${share}/icons/hicolor/scalable/apps")
install(FILES "${made}/stepwatch.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${made}/stepwatch.bash" DESTINATION "${share}/bash-completion/completions" RENAME stepwatch)
install(FILES "${made}/stepwatch.zsh" DESTINATION "${share}/zsh/site-functions" RENAME _stepwatch)
install(FILES "${made}/stepwatch.fish" DESTINATION "${share}/fish/vendor_completions.d")
install(FILES ../README.md deb/copyright DESTINATION "${share}/doc/stepwatch")
install(DIRECTORY ../docs DESTINATION "${share}/doc/stepwatch")

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
# From this folder, not the top, where CPack would overwrite the install_manifest.txt of a real install.
set(CPACK_INSTALL_CMAKE_PROJECTS "${made};Stepwatch;ALL;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/deb/follow_policy.cmake")
set(CPACK_PACKAGE_NAME stepwatch)
set(CPACK_PACKAGE_CONTACT "${maintainer}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "desktop app to set up, launch and watch training runs")
set(CPACK_PACKAGE_DESCRIPTION [[
Stepwatch launches machine-learning runs here, over SSH or on Slurm, and shows
their loss, tensors and machine load live. It opens and compares TensorBoard,
smdebug, CSV and JSON logs, and says at which step and in which layer a run
went wrong. It needs no server and no account.]])
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# The linked libraries bring the plugins too: X11, offscreen, JPEG and GIF are in libqt6gui6, and SVG in libqt6svg6.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The demo trains in Python.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, libcurl4 (>= 7.87), python3 (>= 3.8)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, hicolor-icon-theme, openssh-client, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk | fonts-wqy-microhei, slurm-client")
include(CPack)
