# Links a host's own C code into every form of the library: native, WebAssembly, the program and its pages.
#
#   sandtable_add_module(EXTENSION NAME SOURCES FILE... [INCLUDE_DIRECTORIES FOLDER...])   defines sandtable_plugin
#   sandtable_add_module(RULESET NAME SOURCES FILE... [INCLUDE_DIRECTORIES FOLDER...])     defines NAME_ruleset
#
# Call it after add_subdirectory or FetchContent_MakeAvailable. docs/extending.md has an example.
function(sandtable_add_module kind name)
    cmake_parse_arguments(PARSE_ARGV 2 module "" "" "SOURCES;INCLUDE_DIRECTORIES")
    if(NOT kind MATCHES "^(EXTENSION|RULESET)$" OR NOT name MATCHES "^[A-Za-z_][A-Za-z0-9_]*$" OR NOT module_SOURCES
       OR module_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "Usage: sandtable_add_module(EXTENSION|RULESET C_NAME SOURCES FILE...)")
    endif()
    set(call "sandtable_add_module(${kind} ${name}")
    foreach(list SOURCES INCLUDE_DIRECTORIES)
        string(APPEND call " ${list}")
        set(absolute_${list} "")
        foreach(path IN LISTS module_${list})
            cmake_path(ABSOLUTE_PATH path NORMALIZE)
            list(APPEND absolute_${list} "${path}")
            string(APPEND call " [[${path}]]")
        endforeach()
    endforeach()

    get_property(compiled GLOBAL PROPERTY SANDTABLE_COMPILED_TARGETS)
    foreach(target IN LISTS compiled)
        target_sources(${target} PRIVATE ${absolute_SOURCES})
    endforeach()
    # Each extension's entry gets a name of its own, so the same source also builds as a plug-in.
    set_source_files_properties(${absolute_SOURCES} TARGET_DIRECTORY sandtable_objects PROPERTIES
        COMPILE_DEFINITIONS "sandtable_plugin=sandtable_plugin_${name}"
        INCLUDE_DIRECTORIES "${absolute_INCLUDE_DIRECTORIES}")
    set_property(TARGET sandtable_objects APPEND_STRING PROPERTY SANDTABLE_${kind}S " ${kind}(${name})")
    set_property(TARGET sandtable_objects APPEND_STRING PROPERTY SANDTABLE_MODULE_CALLS "${call})\n")
endfunction()

set(modules_header "${PROJECT_BINARY_DIR}/generated/modules.h")
file(GENERATE OUTPUT "${modules_header}" CONTENT "\
#define LINKED_RULESETS(RULESET)$<TARGET_PROPERTY:sandtable_objects,SANDTABLE_RULESETS>
#define LINKED_EXTENSIONS(EXTENSION)$<TARGET_PROPERTY:sandtable_objects,SANDTABLE_EXTENSIONS>
")
set_property(SOURCE src/engine/modules.c APPEND PROPERTY COMPILE_DEFINITIONS "SAND_MODULES_HEADER=\"${modules_header}\"")

# The WebAssembly build of a host's project is given the host's calls in a file. See host_web.cmake.
if(SANDTABLE_MODULE_CALLS)
    include("${SANDTABLE_MODULE_CALLS}")
endif()
