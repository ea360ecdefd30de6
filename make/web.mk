# The player, the report and the studio: a script each, which the program takes in as it is built. WEB=OFF leaves them as they are,
# and so needs neither Node.js nor a WebAssembly compiler.
.PHONY: web test-web test-studio lint-web format-web

WEB_MODULES := web/node_modules/.package-lock.json
WEB_SOURCES := web/build.mjs $(shell find web/src) $(wildcard $(JS)/src/*.ts $(JS)/src/engine/*)
WEB_PRETTIER := $(PRETTIER) 'web/**/*.{ts,tsx,mjs,css}'

pages: $(if $(filter OFF,$(WEB)),,web)
lint: $(if $(FILES),,lint-web)
format: $(if $(FILES),,format-web)

web: build/web/player.js build/web/report.js build/web/studio.js

$(JS)/sandtable.wasm: wasm ;

build/web/%.js: $(JS)/sandtable.wasm $(WEB_MODULES) $(WEB_SOURCES)
	@node web/build.mjs $* $(@D)

# In Chromium, and briefly in Firefox. ONLY picks among the files of web/tests.
test-web: all browser
	@scripts/setup.sh firefox
	@SANDTABLE='$(abspath $(BUILD))/sandtable' npm test --prefix web --silent -- --exclude 'tests/studio/**' $(ONLY)

test-studio: all browser
	@SANDTABLE='$(abspath $(BUILD))/sandtable' npm test --prefix web --silent -- tests/studio/$(ONLY)

lint-web: types-js $(JS_MODULES) $(WEB_MODULES)
	@$(WEB_PRETTIER) --check
	@$(JS_BIN)/tsc --project web
	@$(ESLINT) web

format-web: $(JS_MODULES)
	@$(WEB_PRETTIER) --write
