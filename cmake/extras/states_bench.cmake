# The benchmark behind `make bench-states`.
add_executable(states_bench EXCLUDE_FROM_ALL bench/states.c)
sandtable_settings(states_bench)
target_link_libraries(states_bench PRIVATE sandtable_tools)
