# The player and the report: a script each, which the program takes in as it is built. WEB=OFF leaves them as they are,
# and so needs neither Node.js nor a WebAssembly compiler.
.PHONY: web host-example test-web lint-web format-web

WEB_MODULES := web/node_modules/.package-lock.json
WEB_SOURCES := web/build.mjs $(shell find web/src) $(wildcard $(JS)/src/*.ts $(JS)/src/engine/*)
WEB_PRETTIER := $(PRETTIER) 'web/**/*.{ts,tsx,mjs,css}'

pages: $(if $(filter OFF,$(WEB)),,web)
lint: $(if $(FILES),,lint-web)
format: $(if $(FILES),,format-web)

web: build/web/player.js build/web/report.js

$(JS)/sandtable.wasm: wasm ;

build/web/%.js: $(JS)/sandtable.wasm $(WEB_MODULES) $(WEB_SOURCES)
	@node web/build.mjs $* $(@D)

# The program and pages of a host's project, whose ruleset has no board of its own.
host-example: setup $(WEB_MODULES)
	@scripts/setup.sh wasm
	@[ -f build/host/build.ninja ] || cmake -S examples/modules -B build/host -G Ninja --log-level WARNING \
		-DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG=-O0
	@cmake --build build/host --parallel $(JOBS) --target sandtable

# In Chromium, and briefly in Firefox. ONLY picks among the files of web/tests.
test-web: all browser $(if $(findstring $(or $(ONLY),plain),plain),host-example)
	@scripts/setup.sh firefox
	@SANDTABLE='$(abspath $(BUILD))/sandtable' npm test --prefix web --silent -- $(ONLY)

lint-web: types-js $(JS_MODULES) $(WEB_MODULES)
	@$(WEB_PRETTIER) --check
	@$(JS_BIN)/tsc --project web
	@$(ESLINT) web

format-web: $(JS_MODULES)
	@$(WEB_PRETTIER) --write
