# Puts the starter games inside the program, and the pages' scripts if `make web` has built them.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
file(GLOB builtin_files CONFIGURE_DEPENDS src/rulesets/*/starter/* build/web/*.js)
add_custom_command(OUTPUT builtin.c DEPENDS scripts/embed.py ${builtin_files} VERBATIM
    COMMAND Python3::Interpreter "${PROJECT_SOURCE_DIR}/scripts/embed.py" builtin.c ${builtin_files})
target_sources(sandtable_tools PRIVATE "${PROJECT_BINARY_DIR}/builtin.c")
