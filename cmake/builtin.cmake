# Puts the starter games inside the program, and the pages' scripts if they have been built.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
if(PROJECT_IS_TOP_LEVEL)
    file(GLOB sandtable_pages CONFIGURE_DEPENDS build/web/*.js)
endif()
file(GLOB builtin_files CONFIGURE_DEPENDS src/rulesets/*/starter*/*)
list(APPEND builtin_files ${sandtable_pages})
add_custom_command(OUTPUT builtin.c DEPENDS scripts/embed.py ${builtin_files} VERBATIM
    COMMAND Python3::Interpreter "${PROJECT_SOURCE_DIR}/scripts/embed.py" builtin.c ${builtin_files})
target_sources(sandtable_tools PRIVATE "${PROJECT_BINARY_DIR}/builtin.c")
