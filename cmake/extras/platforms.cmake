# This build's player for `make test-platforms`.
add_executable(platform_player EXCLUDE_FROM_ALL tests/platforms/player.c)
sandtable_settings(platform_player)
target_link_libraries(platform_player PRIVATE sandtable::sandtable)
