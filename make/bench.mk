# Lane defence against hand-coded C.
.PHONY: bench-lanes

bench: bench-lanes

bench-lanes: all
	@scripts/setup.sh bench
	@python3 -B bench/race.py $(BUILD)/sandtable lane 7 --layouts 5 --pairs 3
	@python3 -B bench/race.py $(BUILD)/sandtable horde 170 --memory 64
