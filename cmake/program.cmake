# The sandtable command. All of it but main() is the archive sandtable_tools, which tests link too.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_library(SANDTABLE_CSV csv REQUIRED)
pkg_check_modules(SANDTABLE_TOOLS REQUIRED IMPORTED_TARGET yaml-0.1 expat zlib libzstd libmicrohttpd)

set(tool_sources ${sandtable_program_sources})
set(main_source "${PROJECT_SOURCE_DIR}/src/cli/main.c")
list(REMOVE_ITEM tool_sources "${main_source}")

# Each ruleset with a folder analysis/ defines NAME_analysis there.
list(TRANSFORM analysis_folders REPLACE "src/rulesets/(.+)/analysis" "ANALYSIS(\\1)" OUTPUT_VARIABLE analyses)
list(JOIN analyses "\n" analyses)
file(CONFIGURE OUTPUT generated/analyses.inc CONTENT "${analyses}\n")
set_property(SOURCE src/lab/analysis.c APPEND PROPERTY INCLUDE_DIRECTORIES "${PROJECT_BINARY_DIR}/generated")

add_library(sandtable_tools STATIC EXCLUDE_FROM_ALL ${tool_sources})
sandtable_settings(sandtable_tools)
target_compile_definitions(sandtable_tools PUBLIC _GNU_SOURCE=)
target_link_libraries(sandtable_tools PUBLIC
    sandtable_internal PkgConfig::SANDTABLE_TOOLS "${SANDTABLE_CSV}" Threads::Threads ${CMAKE_DL_LIBS} m)

option(SANDTABLE_MPI "Let batches spread over the ranks of mpirun, if Open MPI is installed" ON)
if(SANDTABLE_MPI)
    pkg_check_modules(SANDTABLE_OPEN_MPI QUIET IMPORTED_TARGET ompi-c)
endif()
if(SANDTABLE_MPI AND SANDTABLE_OPEN_MPI_FOUND)
    set_property(SOURCE src/lab/batch/cluster.c APPEND PROPERTY COMPILE_DEFINITIONS SAND_WITH_MPI)
    target_link_libraries(sandtable_tools PRIVATE PkgConfig::SANDTABLE_OPEN_MPI)
endif()

include(cmake/builtin.cmake)

add_executable(sandtable "${main_source}")
sandtable_settings(sandtable)
target_link_libraries(sandtable PRIVATE sandtable_tools)
