# The tool chain for WebAssembly: clang, lld and wasi-libc. `cmake --preset wasm` uses it.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_FLAGS_INIT "-mbulk-memory -msign-ext -msimd128")
if(EXISTS /usr/include/wasm32-wasi)
    # Debian's clang would also search the host's headers.
    string(APPEND CMAKE_C_FLAGS_INIT " -Qunused-arguments -nostdlibinc -isystem /usr/include/wasm32-wasi")
endif()
