# sandtable.wasm, for the npm package: it exports every call of sandtable.h and core.h.
sandtable_public_calls(exports sandtable core)
list(APPEND exports malloc free)
list(TRANSFORM exports PREPEND LINKER:--export=)

# The level is an option of the compiler alone: given to the link, it makes clang run any wasm-opt that it finds.
function(sandtable_compile_for_size target)
    target_compile_options(${target} PRIVATE -Oz -flto)
    target_compile_definitions(${target} PRIVATE SAND_WITHOUT_HELP) # src/base/help.h explains it and these warnings
    target_compile_options(${target} PRIVATE -Wno-string-conversion -Wno-pointer-bool-conversion)
endfunction()

function(sandtable_add_wasm target file_name)
    add_executable(${target} ${ARGN} bindings/js/wasm/glue.c)
    sandtable_settings(${target})
    sandtable_compile_for_size(${target})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${file_name} SUFFIX .wasm)
    # With the stack first, an overflow traps and overwrites nothing. src/engine/load.ts repeats the memory's bounds.
    target_link_options(${target} PRIVATE -mexec-model=reactor ${exports}
        LINKER:--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576
        LINKER:--import-memory,--initial-memory=2097152,--max-memory=2147483648)
endfunction()

sandtable_compile_for_size(sandtable_objects)
sandtable_add_wasm(sandtable_wasm sandtable $<TARGET_OBJECTS:sandtable_objects>)

# sandtable-RULESET.wasm lists one built-in ruleset, and the link then leaves out the others.
file(GLOB modules RELATIVE "${PROJECT_SOURCE_DIR}/src/rulesets" src/rulesets/*/module.c)
foreach(module IN LISTS modules)
    cmake_path(GET module PARENT_PATH ruleset)
    sandtable_add_wasm(sandtable_wasm_${ruleset} sandtable-${ruleset} EXCLUDE_FROM_ALL src/engine/modules.c
        "$<FILTER:$<TARGET_OBJECTS:sandtable_objects>,EXCLUDE,/engine/modules[.]c>")
    target_compile_definitions(sandtable_wasm_${ruleset} PRIVATE SAND_ONLY_RULESET=${ruleset})
endforeach()

# The module is a download, so it is built for size alone, except where a tick spends its time. -O2 there is no faster.
set(hot_sources combat/search combat/priorities combat/ranged combat/strikes combat/hits caches/tracks caches/shooters tick)
list(TRANSFORM hot_sources PREPEND rulesets/defense/rules/)
list(APPEND hot_sources base/wide space/lane_positions space/lane blocks/pipeline)
list(TRANSFORM hot_sources REPLACE "(.+)" "src/\\1.c")
foreach(source IN LISTS hot_sources)
    if(NOT EXISTS "${PROJECT_SOURCE_DIR}/${source}")
        message(FATAL_ERROR "hot_sources names ${source}, which does not exist")
    endif()
endforeach()
set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -Os)
set_target_properties(sandtable_objects PROPERTIES POSITION_INDEPENDENT_CODE OFF)
