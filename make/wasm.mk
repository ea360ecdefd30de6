# The library as WebAssembly, the npm package built on it, and their tests.
.PHONY: wasm bindings-js test-wasm bench-wasm browser

bindings: bindings-js $(NETPLAY_MODULES)
bench: bench-wasm
platform-players: bindings-js browser
PLATFORMS += $(foreach host,node chromium,'$(host)=node $(JS)/tests/platforms/player.mjs $(host)')

wasm: setup
	@scripts/setup.sh wasm
	@[ -f build/wasm/build.ninja ] || cmake --preset wasm --log-level WARNING
	@cmake --build build/wasm --parallel $(JOBS) --target sandtable_wasm
	@cmake -E copy_if_different build/wasm/sandtable.wasm $(JS)/sandtable.wasm

bindings-js: wasm types-js $(JS_MODULES)
	@npm run build --prefix $(JS) --silent

browser:
	@scripts/setup.sh browser

test-wasm: bindings-js $(NETPLAY_MODULES)
	@SANDTABLE='$(abspath $(BUILD))/sandtable' npm run test:engine --prefix $(JS) --silent

bench-wasm: bindings-js
	@python3 -B bench/wasm.py $(BUILD)/sandtable $(JS)/sandtable.wasm
