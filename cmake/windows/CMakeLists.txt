# The libraries inside the Windows program, built static from the folder SOURCES that scripts/windows_sources.sh fills.
# Their own configure scripts would take longer than the compiling does.
cmake_minimum_required(VERSION 3.21)
project(sandtable_windows_libraries LANGUAGES C)
add_compile_options(-O2 -w -ffunction-sections)

# describe(PACKAGE LIBRARY FLAGS OTHER_LIBRARIES): the file by which pkg-config finds it.
function(describe package library flags others)
    file(WRITE "${PROJECT_BINARY_DIR}/${package}.pc" "Name: ${package}\nDescription: static\nVersion: 0\n"
        "Cflags: -I\${pcfiledir}/../../include ${flags}\nLibs: -L\${pcfiledir}/.. -l${library} ${others}\n")
    install(FILES "${PROJECT_BINARY_DIR}/${package}.pc" DESTINATION lib/pkgconfig)
endfunction()

file(GLOB sources "${SOURCES}/libyaml/src/*.c")
add_library(yaml STATIC ${sources})
target_include_directories(yaml PRIVATE "${SOURCES}/libyaml/include")
target_compile_definitions(yaml PRIVATE YAML_DECLARE_STATIC
    YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=0 YAML_VERSION_STRING="0.2")
describe(yaml-0.1 yaml -DYAML_DECLARE_STATIC "")

set(folder "${SOURCES}/expat/expat/lib")
file(WRITE "${PROJECT_BINARY_DIR}/expat_config.h"
    "#define BYTEORDER 1234\n#define XML_CONTEXT_BYTES 1024\n#define XML_DTD 1\n#define XML_GE 1\n#define XML_NS 1\n")
file(GLOB sources "${folder}/xmlparse.c" "${folder}/xmlrole.c" "${folder}/xmltok.c" "${folder}/random_rand_s.c")
add_library(expat STATIC ${sources})
target_include_directories(expat PRIVATE "${PROJECT_BINARY_DIR}")
target_compile_definitions(expat PRIVATE XML_STATIC HAVE_EXPAT_CONFIG_H)
describe(expat expat -DXML_STATIC "")

file(GLOB sources "${SOURCES}/libzstd/lib/common/*.c" "${SOURCES}/libzstd/lib/decompress/*.c")
add_library(zstd STATIC ${sources})
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM DYNAMIC_BMI2=0)
describe(libzstd zstd "" "")

add_library(csv STATIC "${SOURCES}/libcsv/libcsv.c")

file(GLOB sources "${SOURCES}/libmicrohttpd/src/microhttpd/*.c")
list(FILTER sources EXCLUDE REGEX "/(test_[^/]*|connection_https|[a-z0-9_]*_ext)\\.c$")
add_library(microhttpd STATIC ${sources})
target_include_directories(microhttpd PRIVATE
    "${SOURCES}/libmicrohttpd/w32/common" "${SOURCES}/libmicrohttpd/src/include")
# Its ready-made settings are written for Visual Studio, and ask for its version.
file(READ "${SOURCES}/libmicrohttpd/w32/common/MHD_config.h" settings)
string(REPLACE "_MSC_VER" "1900" settings "${settings}")
string(REPLACE "static __forceinline" "static inline" settings "${settings}")
file(WRITE "${PROJECT_BINARY_DIR}/microhttpd/MHD_config.h" "${settings}")
target_include_directories(microhttpd BEFORE PRIVATE "${PROJECT_BINARY_DIR}/microhttpd")
target_compile_definitions(microhttpd PRIVATE BUILDING_MHD_LIB MHD_W32LIB NDEBUG)
describe(libmicrohttpd microhttpd -DMHD_W32LIB -lws2_32)

# Debian has this one built.
set(folder /usr/x86_64-w64-mingw32)
install(FILES "${folder}/lib/libz.a" DESTINATION lib)
describe(zlib z "" "")

install(TARGETS yaml expat zstd csv microhttpd DESTINATION lib)
install(FILES
    "${SOURCES}/libyaml/include/yaml.h" "${SOURCES}/expat/expat/lib/expat.h"
    "${SOURCES}/expat/expat/lib/expat_external.h" "${SOURCES}/libzstd/lib/zstd.h"
    "${SOURCES}/libzstd/lib/zstd_errors.h" "${SOURCES}/libcsv/csv.h"
    "${SOURCES}/libmicrohttpd/src/include/microhttpd.h" DESTINATION include)
foreach(licence libyaml/License expat/COPYING libzstd/LICENSE libcsv/COPYING.LESSER libmicrohttpd/COPYING)
    string(REGEX REPLACE "/.*" ".txt" name "${licence}")
    install(FILES "${SOURCES}/${licence}" DESTINATION licences RENAME "${name}")
endforeach()
install(FILES /usr/share/doc/libz-mingw-w64-dev/copyright DESTINATION licences RENAME zlib.txt)
