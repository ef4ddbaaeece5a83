# CPack runs this on the installed tree before it packs it: what Debian wants, and other installs do not.
set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")
set(doc "${usr}/share/doc/stepwatch")

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(RENAME "${usr}/share/zsh/site-functions" "${usr}/share/zsh/vendor-completions")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/changelog" DESTINATION "${doc}")
# Their code is in the binary, so their notices go with it.
file(MAKE_DIRECTORY "${doc}/third-party")
foreach(package libcli11-dev libexpected-dev libfast-float-dev libprotozero-dev nlohmann-json3-dev)
    file(COPY_FILE "/usr/share/doc/${package}/copyright" "${doc}/third-party/${package}.txt")
endforeach()
run(gzip -9n "${doc}/changelog" "${usr}/share/man/man1/stepwatch.1")
run(strip --remove-section=.comment "${usr}/bin/stepwatch" "${usr}/lib/stepwatch/modules/window.so")
# Whatever the builder's umask.
run(chmod -R u=rwX,go=rX "${usr}")
