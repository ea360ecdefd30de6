# The benchmark behind `make bench-mazes`. Nothing else uses libtcod.
find_library(TCOD_LIBRARY tcod)
if(TCOD_LIBRARY)
    add_executable(maze_fields EXCLUDE_FROM_ALL bench/maze_fields.c)
    sandtable_settings(maze_fields)
    target_compile_definitions(maze_fields PRIVATE _GNU_SOURCE NO_SDL)
    target_link_libraries(maze_fields PRIVATE sandtable_internal ${TCOD_LIBRARY} m)
endif()
