# The benchmarks behind `make bench-tactics`.
foreach(target tactics_walls tactics_armies)
    add_executable(${target} EXCLUDE_FROM_ALL bench/${target}.c)
    sandtable_settings(${target})
    target_link_libraries(${target} PRIVATE sandtable_internal)
endforeach()
