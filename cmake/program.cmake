# The sandtable command. All of it but main() is the archive sandtable_tools, which tests link too.
include(cmake/lab.cmake)
find_library(SANDTABLE_CSV csv REQUIRED)
find_path(SANDTABLE_CSV_HEADERS csv.h REQUIRED)
pkg_check_modules(SANDTABLE_SERVER REQUIRED IMPORTED_TARGET libmicrohttpd)

set(tool_sources ${sandtable_program_sources})
set(main_source "${PROJECT_SOURCE_DIR}/src/cli/main.c")
list(REMOVE_ITEM tool_sources ${lab_sources} "${main_source}")
list(FILTER tool_sources EXCLUDE REGEX "/src/system/")

add_library(sandtable_tools STATIC EXCLUDE_FROM_ALL ${tool_sources} $<TARGET_OBJECTS:sandtable_lab_objects>)
sandtable_settings(sandtable_tools)
target_include_directories(sandtable_tools SYSTEM PRIVATE "${SANDTABLE_CSV_HEADERS}")
target_compile_definitions(sandtable_tools PUBLIC _GNU_SOURCE=)
target_link_libraries(sandtable_tools PUBLIC
    sandtable_internal PkgConfig::SANDTABLE_FORMATS PkgConfig::SANDTABLE_SERVER "${SANDTABLE_CSV}"
    ${sandtable_system_libraries})

option(SANDTABLE_MPI "Let batches spread over the ranks of mpirun, if Open MPI is installed" ON)
if(SANDTABLE_MPI)
    pkg_check_modules(SANDTABLE_OPEN_MPI QUIET IMPORTED_TARGET ompi-c)
endif()
if(SANDTABLE_MPI AND SANDTABLE_OPEN_MPI_FOUND)
    set_property(SOURCE src/cli/system/cluster.c APPEND PROPERTY COMPILE_DEFINITIONS SAND_WITH_MPI)
    target_link_libraries(sandtable_tools PRIVATE PkgConfig::SANDTABLE_OPEN_MPI)
endif()

include(cmake/builtin.cmake)

add_executable(sandtable "${main_source}")
sandtable_settings(sandtable)
target_link_libraries(sandtable PRIVATE sandtable_tools)
if(WIN32)
    target_link_options(sandtable PRIVATE LINKER:--stack,8388608) # as on the other systems
endif()
