# The program behind `make fuzz`. It wraps file_read, so that no input can name a real file.
if(SANDTABLE_TESTS AND CMAKE_C_FLAGS_DEBUG MATCHES "sanitize-coverage")
    sandtable_sources(fuzz_sources tests/fuzz)
    add_executable(fuzz EXCLUDE_FROM_ALL ${fuzz_sources})
    sandtable_test_settings(fuzz)
    target_compile_options(fuzz PRIVATE -fno-sanitize-coverage=inline-8bit-counters,pc-table)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer LINKER:--wrap=file_read)
endif()
