# `make dist` writes to build/dist: the library as one C file, a tarball, a Debian package, and the bindings' packages.
.PHONY: dist dist-c test-dist

DIST := build/dist
ONE_FILE := $(DIST)/sandtable.c
LIBRARY_FILES := $(shell find src include -name '*.[ch]')

dist: dist-c

$(ONE_FILE): $(LIBRARY_FILES) scripts/one_file.py | setup
	@python3 -B scripts/one_file.py "$$(pkg-config --variable=includedir libxxhash)/xxhash.h" $(DIST)

dist-c: all $(ONE_FILE)
	@scripts/setup.sh dist
	@cpack --config $(BUILD)/CPackConfig.cmake -B $(DIST)
	@rm -rf $(DIST)/_CPack_Packages

# Each package, installed outside the checkout, plays a game.
test-dist: dist
	@scripts/setup.sh test-dist
	@python3 -B tests/packages/installed.py $(DIST)
