# Builds against an installed Sandtable. Without CMake: cc host.c $(pkg-config --cflags --libs sandtable)
cmake_minimum_required(VERSION 3.21)
project(host LANGUAGES C)

find_package(sandtable 0.1 REQUIRED)
add_executable(host host.c)
target_link_libraries(host PRIVATE sandtable::sandtable) # static; sandtable::shared is the other
