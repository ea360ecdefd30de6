# In a host's project: the WebAssembly module and the pages, with the host's modules linked in. They need another tool
# chain, so the target sandtable_wasm builds Sandtable a second time. In Sandtable's own checkout `make web` does this.
set(module_calls "${PROJECT_BINARY_DIR}/generated/modules.cmake")
file(GENERATE OUTPUT "${module_calls}" CONTENT "$<TARGET_PROPERTY:sandtable_objects,SANDTABLE_MODULE_CALLS>")

include(ExternalProject)
set(wasm_module "${PROJECT_BINARY_DIR}/wasm/sandtable.wasm")
ExternalProject_Add(sandtable_wasm
    SOURCE_DIR "${PROJECT_SOURCE_DIR}" BINARY_DIR "${PROJECT_BINARY_DIR}/wasm"
    CMAKE_ARGS "-DCMAKE_TOOLCHAIN_FILE=${PROJECT_SOURCE_DIR}/cmake/wasm32.cmake" -DCMAKE_C_FLAGS_RELEASE=-DNDEBUG
        -DSANDTABLE_PROGRAM=OFF -DSANDTABLE_INSTALL=OFF "-DSANDTABLE_MODULE_CALLS=${module_calls}"
    BUILD_COMMAND "${CMAKE_COMMAND}" --build . --target sandtable_wasm
    BUILD_BYPRODUCTS "${wasm_module}" BUILD_ALWAYS ON INSTALL_COMMAND "" EXCLUDE_FROM_ALL ON)

option(SANDTABLE_PAGES "Build the player and the HTML report into the program; needs Node.js and clang" ON)
if(NOT SANDTABLE_PROGRAM OR NOT SANDTABLE_PAGES)
    return()
endif()
find_program(SANDTABLE_NODE node REQUIRED)
find_program(SANDTABLE_NPM NAMES npm.cmd npm REQUIRED)
set(web "${PROJECT_SOURCE_DIR}/web")
if(NOT EXISTS "${web}/node_modules")
    execute_process(COMMAND "${SANDTABLE_NPM}" ci --ignore-scripts --no-audit --no-fund WORKING_DIRECTORY "${web}"
        COMMAND_ERROR_IS_FATAL ANY)
endif()
file(GLOB_RECURSE web_sources "${web}/src/*")
foreach(page player report studio)
    set(script "${PROJECT_BINARY_DIR}/web/${page}.js")
    add_custom_command(OUTPUT "${script}" DEPENDS sandtable_wasm "${wasm_module}" ${web_sources} VERBATIM
        COMMAND "${SANDTABLE_NODE}" "${web}/build.mjs" ${page} "${PROJECT_BINARY_DIR}/web" "${wasm_module}")
    list(APPEND sandtable_pages "${script}")
endforeach()
