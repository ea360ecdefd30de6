# tests/cli/studio_memory_test.c stands in for these, to make allocations fail in code that takes no allocator.
if(SANDTABLE_TESTS)
    target_link_options(cli_studio_memory_test PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=fsync)
endif()
