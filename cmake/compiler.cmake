# Compiler settings, and the two functions that every target is declared with.
if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    find_program(SANDTABLE_CCACHE ccache)
    if(SANDTABLE_CCACHE AND NOT CMAKE_C_COMPILER_LAUNCHER)
        # Relative paths let several checkouts share one cache.
        set(CMAKE_C_COMPILER_LAUNCHER "${SANDTABLE_CCACHE}")
        if(UNIX)
            list(PREPEND CMAKE_C_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}")
        endif()
    endif()
endif()

set(sandtable_options "")
set(sandtable_link_options "")
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    list(APPEND sandtable_options
        -ffp-contract=off # a fused multiply-add rounds differently, and only some processors have one
        -ffunction-sections -fdata-sections
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wundef -Wvla -Wstrict-prototypes -Wmissing-prototypes
        -Wformat-security -Wno-sign-conversion -Wno-missing-field-initializers -Wno-overlength-strings)
    if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
        # GCC 12's late removal of dead stores can drop the last ones to a large struct that is then returned by value.
        list(APPEND sandtable_options -fno-dse)
    endif()
    if(MINGW)
        list(APPEND sandtable_options -Wno-float-conversion) # its own isfinite and isnan set that off
    endif()
    # Only with the compilers that CI runs: another version's new warnings must not stop a user's build.
    if(SANDTABLE_WERROR AND "${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}" MATCHES "^(GNU 12|Clang 14)\\.")
        list(APPEND sandtable_options -Werror)
    endif()
    if(SANDTABLE_SANITIZE)
        list(APPEND sandtable_options -fsanitize=${SANDTABLE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
        list(APPEND sandtable_link_options -fsanitize=${SANDTABLE_SANITIZE})
    endif()
    if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        list(APPEND sandtable_link_options LINKER:--gc-sections)
    endif()
endif()

# sandtable_sources(VARIABLE FOLDER...): every C file in those folders.
function(sandtable_sources variable)
    list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/")
    list(TRANSFORM ARGN APPEND "/*.c")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# sandtable_settings(TARGET): the project's language, warnings and include paths.
function(sandtable_settings target)
    set_target_properties(${target} PROPERTIES
        C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF C_VISIBILITY_PRESET hidden)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
    target_compile_options(${target} PRIVATE ${sandtable_options})
    target_link_options(${target} PRIVATE ${sandtable_link_options})
endfunction()
