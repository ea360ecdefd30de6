# The npm package in bindings/js, which needs Node.js 18: its tools, tests, format, lint and types.
.PHONY: types-js test-js lint-js format-js

JS := bindings/js
JS_MODULES := $(JS)/node_modules/.package-lock.json
JS_BIN := $(JS)/node_modules/.bin
JS_FOLDERS := $(JS) examples/blocks examples/netplay bench
NETPLAY_MODULES := examples/netplay/node_modules/.package-lock.json
PRETTIER := $(JS_BIN)/prettier --config $(JS)/.prettierrc.json --ignore-path $(JS)/.gitignore --log-level warn
ESLINT := $(JS_BIN)/eslint --config $(JS)/eslint.config.js --max-warnings 0
JS_PRETTIER := $(PRETTIER) $(foreach folder,$(JS_FOLDERS) examples/phaser,'$(folder)/**/*.{ts,js,mjs}')

# ONLY and FILES pick among the C and Python tests and files.
test: $(if $(ONLY),,test-js)
lint: $(if $(FILES),,lint-js)
format: $(if $(FILES),,format-js)

%/node_modules/.package-lock.json: %/package-lock.json
	@scripts/setup.sh js
	@npm ci --prefix $* --ignore-scripts --no-audit --no-fund

types-js: configure
	@$(COMPILE) --target sandtable
	@python3 -B scripts/typescript_types.py $(BUILD)/sandtable $(JS)/src/generated

# The twins' tests run C programs from the build.
test-js: types-js $(JS_MODULES)
	@$(COMPILE) --target blocks_tests
	@SANDTABLE_BUILD='$(abspath $(BUILD))' npm test --prefix $(JS) --silent

lint-js: types-js $(JS_MODULES) $(NETPLAY_MODULES)
	@$(JS_PRETTIER) --check
	@$(JS_BIN)/tsc --project $(JS)
	@$(ESLINT) $(JS_FOLDERS)

format-js: $(JS_MODULES)
	@$(JS_PRETTIER) --write
