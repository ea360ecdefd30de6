# The benchmark behind `make bench-tactics`.
add_executable(tactics_walls EXCLUDE_FROM_ALL bench/tactics_walls.c)
sandtable_settings(tactics_walls)
target_link_libraries(tactics_walls PRIVATE sandtable_internal)
