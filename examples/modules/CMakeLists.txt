# A studio's own build of Sandtable, with an extension and a ruleset linked in.
cmake_minimum_required(VERSION 3.21)
project(my_engine LANGUAGES C)

set(SANDTABLE_SOURCE "${CMAKE_CURRENT_SOURCE_DIR}/../.." CACHE PATH "A checkout of Sandtable")
set(SANDTABLE_PROGRAM ON)
add_subdirectory("${SANDTABLE_SOURCE}" sandtable)

sandtable_add_module(EXTENSION rust SOURCES ../plugin/rust.c)
sandtable_add_module(RULESET nim SOURCES ../ruleset/nim.c)
