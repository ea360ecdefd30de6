# libsandtable, compiled once and wrapped three ways: sandtable::static and sandtable::shared for hosts, and
# sandtable_internal, whose unprefixed names the program and the tests may call.
# It is all of src/ but the program's folders and each ruleset's analysis, so a new ruleset needs no entry here.
file(GLOB analysis_folders CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" src/rulesets/*/analysis)
set(sandtable_program_folders src/system src/author src/lab src/cli ${analysis_folders})
sandtable_sources(sandtable_library_sources src)
sandtable_sources(sandtable_program_sources ${sandtable_program_folders})
list(REMOVE_ITEM sandtable_library_sources ${sandtable_program_sources})

# Only this one header is copied, so that a cross build sees none of the host's others.
find_file(SANDTABLE_XXHASH_HEADER xxhash.h PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
configure_file("${SANDTABLE_XXHASH_HEADER}" "${PROJECT_BINARY_DIR}/xxhash/xxhash.h" COPYONLY)

# xxHash is compiled in, so the licence that packages carry ends with the notice from the top of its header.
file(READ "${PROJECT_SOURCE_DIR}/LICENSE" licence)
file(READ "${SANDTABLE_XXHASH_HEADER}" notice LIMIT 4096)
string(FIND "${notice}" "*/" notice_end)
string(SUBSTRING "${notice}" 0 ${notice_end} notice)
string(REGEX REPLACE "(^/|\n )\\* ?" "\n" notice "${notice}")
file(WRITE "${PROJECT_BINARY_DIR}/LICENSE" "${licence}\nThe library includes xxHash:${notice}")

function(sandtable_library_settings target)
    sandtable_settings(${target})
    set_property(GLOBAL APPEND PROPERTY SANDTABLE_COMPILED_TARGETS ${target})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_include_directories(${target} SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/xxhash")
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    endif()
endfunction()

# sandtable_public_calls(VARIABLE HEADER...): the names of the calls that those public headers declare.
function(sandtable_public_calls variable)
    set(names "")
    foreach(header IN LISTS ARGN)
        set(path "${PROJECT_SOURCE_DIR}/include/sandtable/${header}.h")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
        file(READ "${path}" text)
        string(REGEX MATCHALL "\nSAND_API [^(]*" declarations "${text}")
        list(TRANSFORM declarations REPLACE "^.*[ *\n]" "")
        list(APPEND names ${declarations})
    endforeach()
    set(${variable} ${names} PARENT_SCOPE)
endfunction()

# sandtable_export_for_windows(TARGET HEADER...): there, a list says what a DLL or program exports, so that the same
# objects serve the static library too.
function(sandtable_export_for_windows target)
    if(NOT WIN32)
        return()
    endif()
    sandtable_public_calls(names ${ARGN})
    list(JOIN names "\n" names)
    file(CONFIGURE OUTPUT generated/${target}.def CONTENT "EXPORTS\n${names}\n")
    target_sources(${target} PRIVATE "${PROJECT_BINARY_DIR}/generated/${target}.def")
    set_target_properties(${target} PROPERTIES PREFIX "") # sandtable.dll, whatever the compiler
endfunction()

add_library(sandtable_objects OBJECT ${sandtable_library_sources})
sandtable_library_settings(sandtable_objects)
set(internal_objects $<TARGET_OBJECTS:sandtable_objects>)
set(public_objects $<TARGET_OBJECTS:sandtable_objects>)

# Joining the objects into one lets the internal names be made local, so that they cannot clash with a host's.
# Link-time optimisation happens in that step, once: hosts, tests and the program all run the same machine code.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY AND CMAKE_C_COMPILER_ID MATCHES "GNU|Clang"
   AND NOT CMAKE_CONFIGURATION_TYPES)
    set(joined "${PROJECT_BINARY_DIR}/sandtable_joined.o")
    set(sealed "${PROJECT_BINARY_DIR}/sandtable.o")
    separate_arguments(join_options NATIVE_COMMAND "${CMAKE_C_FLAGS}")
    if(CMAKE_C_COMPILER_TARGET)
        list(APPEND join_options "--target=${CMAKE_C_COMPILER_TARGET}")
    endif()
    if(SANDTABLE_LTO AND CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 10
       AND CMAKE_BUILD_TYPE MATCHES "Rel")
        target_compile_options(sandtable_objects PRIVATE -flto)
        list(APPEND join_options -flto=auto -flinker-output=nolto-rel -fPIC -ffunction-sections -fdata-sections)
        set(internal_objects "${joined}")
        if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
            # GCC would otherwise clear an event or a firing with `rep stos`, which is slow to start.
            target_compile_options(sandtable_objects PRIVATE -mstringop-strategy=libcall)
        endif()
        # A card command passes through dozens of small functions, and is 5% faster with more of them inlined.
        set(card_sources ${sandtable_library_sources})
        list(FILTER card_sources INCLUDE REGEX "src/(rulesets/cards/|ability/run/(runtime|stats|status)\\.c|sim/state|engine/play\\.c)")
        set_source_files_properties(${card_sources} PROPERTIES COMPILE_OPTIONS
            "--param=max-inline-insns-auto=100;--param=inline-unit-growth=80;--param=large-stack-frame-growth=5000;-fno-tree-slp-vectorize")
    endif()
    add_custom_command(OUTPUT "${joined}" "${sealed}"
        COMMAND "${CMAKE_C_COMPILER}" ${join_options} -r -nostdlib -o "${joined}" $<TARGET_OBJECTS:sandtable_objects>
        COMMAND "${CMAKE_OBJCOPY}" --wildcard --keep-global-symbol=sand_* "${joined}" "${sealed}"
        DEPENDS sandtable_objects $<TARGET_OBJECTS:sandtable_objects>
        COMMENT "Joining the library's objects" COMMAND_EXPAND_LISTS VERBATIM)
    add_custom_target(sandtable_join DEPENDS "${joined}" "${sealed}")
    set(public_objects "${sealed}")
endif()

add_library(sandtable_internal STATIC EXCLUDE_FROM_ALL ${internal_objects})
add_library(sandtable_static STATIC ${public_objects})
set(wrappers internal static)
get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared_libraries)
    add_library(sandtable_shared SHARED ${public_objects})
    target_link_options(sandtable_shared PRIVATE ${sandtable_link_options})
    sandtable_export_for_windows(sandtable_shared core sandtable extend blocks)
    list(APPEND wrappers shared)
    set_target_properties(sandtable_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
endif()

foreach(kind IN LISTS wrappers)
    set(target sandtable_${kind})
    set_target_properties(${target} PROPERTIES LINKER_LANGUAGE C EXPORT_NAME ${kind})
    target_include_directories(${target} INTERFACE
        "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
    if(UNIX)
        target_link_libraries(${target} PRIVATE m) # for src/blocks
    endif()
    if(TARGET sandtable_join AND (NOT kind STREQUAL "internal" OR internal_objects STREQUAL joined))
        add_dependencies(${target} sandtable_join)
    endif()
    if(NOT kind STREQUAL "internal")
        add_library(sandtable::${kind} ALIAS ${target})
        set_target_properties(${target} PROPERTIES OUTPUT_NAME sandtable)
    endif()
endforeach()
if(MSVC)
    set_target_properties(sandtable_static PROPERTIES OUTPUT_NAME sandtable_static) # the import library has the name
endif()

# sandtable::sandtable is the static library, which needs nothing shipped beside the host.
add_library(sandtable_default INTERFACE)
target_link_libraries(sandtable_default INTERFACE sandtable_static)
set_target_properties(sandtable_default PROPERTIES EXPORT_NAME sandtable)
add_library(sandtable::sandtable ALIAS sandtable_default)
