# make fuzz [TARGET=packs] [SECONDS=600]: libFuzzer on one of our readers, or on each in turn.
# make test-limits: the limits that take gigabytes to reach.
TARGET ?= all
SECONDS ?= 600

.PHONY: fuzz fuzzer
fuzzer:
	@scripts/setup.sh fuzz
	@$(MAKE) --no-print-directory configure PRESET=asan
	@cmake --build --preset asan --parallel $(JOBS) --target fuzz

fuzz: fuzzer
	tests/fuzz/run.sh build/asan/fuzz build/fuzz $(TARGET) -max_total_time=$(SECONDS)

.PHONY: test-limits
test-limits: all
	SANDTABLE=$(BUILD)/sandtable PYTHONPATH=tests/support:tests/limits PYTHONDONTWRITEBYTECODE=1 python3 -m unittest large
