# The npm package on its WebAssembly module, packed and installed too, and the networked example.
make test-wasm
