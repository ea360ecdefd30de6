# Card battles against hand-coded C.
.PHONY: bench-duel

bench: bench-duel

bench-duel: all
	@scripts/setup.sh bench
	@python3 -B bench/duel.py $(BUILD)/sandtable 0.3
