# The library as WebAssembly, the npm package built on it, and their tests.
.PHONY: wasm bindings-js dist-js test-wasm bench-wasm browser

bindings: bindings-js $(NETPLAY_MODULES)
bench: bench-wasm
dist: dist-js
platform-players: bindings-js browser
PLATFORMS += $(foreach host,node chromium,'$(host)=node $(JS)/tests/platforms/player.mjs $(host)')

wasm: setup
	@scripts/setup.sh wasm
	@[ -f build/wasm/build.ninja ] || cmake --preset wasm --log-level WARNING
	@cmake --build build/wasm --parallel $(JOBS) --target sandtable_wasm
	@cmake -E copy_if_different build/wasm/sandtable.wasm $(JS)/sandtable.wasm

# A smaller module, with one ruleset: `make wasm-cards` builds build/wasm/sandtable-cards.wasm.
wasm-%: wasm
	@cmake --build build/wasm --target sandtable_wasm_$*

bindings-js: wasm types-js $(JS_MODULES)
	@cat build/wasm/LICENSE $(wildcard /usr/share/doc/wasi-libc/copyright) >$(JS)/LICENSE
	@npm run prepack --prefix $(JS) --silent

dist-js: bindings-js
	@mkdir -p $(DIST)
	@npm pack ./$(JS) --silent --ignore-scripts --pack-destination $(DIST)

browser:
	@scripts/setup.sh browser

test-wasm: bindings-js wasm-cards browser $(NETPLAY_MODULES)
	@SANDTABLE='$(abspath $(BUILD))/sandtable' npm run test:engine --prefix $(JS) --silent

bench-wasm: bindings-js
	@python3 -B bench/wasm.py $(BUILD)/sandtable $(JS)/sandtable.wasm
