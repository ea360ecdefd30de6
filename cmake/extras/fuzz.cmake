# The program behind `make fuzz`. It wraps file_read, so that no input can name a real file.
if(NOT SANDTABLE_TESTS)
    return()
endif()
sandtable_sources(fuzz_sources tests/fuzz)
add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL ${fuzz_sources})
sandtable_test_settings(fuzz_targets)
add_dependencies(tests fuzz_targets) # in every build, so that they follow the code that they call

if(CMAKE_C_FLAGS_DEBUG MATCHES "sanitize-coverage")
    target_compile_options(fuzz_targets PRIVATE -fno-sanitize-coverage=inline-8bit-counters,pc-table)
    add_executable(fuzz EXCLUDE_FROM_ALL $<TARGET_OBJECTS:fuzz_targets>)
    target_link_libraries(fuzz PRIVATE sandtable_test_support)
    sandtable_test_settings(fuzz)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer LINKER:--wrap=file_read)
endif()
