# The library as WebAssembly, and the npm package built on it.
.PHONY: wasm bindings-js

bindings: bindings-js

wasm: setup
	@scripts/setup.sh wasm
	@[ -f build/wasm/build.ninja ] || cmake --preset wasm --log-level WARNING
	@cmake --build build/wasm --parallel $(JOBS) --target sandtable_wasm
	@cmake -E copy_if_different build/wasm/sandtable.wasm $(JS)/sandtable.wasm

bindings-js: wasm types-js $(JS_MODULES)
	@npm run build --prefix $(JS) --silent
