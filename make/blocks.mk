# The building blocks: their tests in both languages, and their cost against hand-written code.
.PHONY: test-blocks bench-blocks configure-blocks

bench: bench-blocks

# Configures again, so that a Chipmunk2D that has just been installed is found.
configure-blocks: configure
	@scripts/setup.sh test
	@cmake --preset $(PRESET) --log-level WARNING >/dev/null

test-blocks: configure-blocks test-js
	@ctest --preset $(PRESET) --tests-regex '^blocks/'

bench-blocks: configure
	@$(COMPILE) --target blocks_bench
	@$(BUILD)/blocks_bench
