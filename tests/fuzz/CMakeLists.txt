add_library(fuzz_targets STATIC store_target.cpp targets.cpp)
target_link_libraries(fuzz_targets PUBLIC stepwatch_test_support)
target_compile_options(fuzz_targets PRIVATE -UQT_NO_CAST_FROM_ASCII)

target_link_libraries(test_models PRIVATE fuzz_targets)

# Compiled in every build, so that it is checked; only Clang can link it.
add_library(fuzz_entry OBJECT entry.cpp)
target_link_libraries(fuzz_entry PUBLIC fuzz_targets)
if(STEPWATCH_SANITIZE MATCHES fuzzer)
    add_executable(fuzz)
    target_link_libraries(fuzz PRIVATE fuzz_entry)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
