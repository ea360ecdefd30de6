# Ten times the enemies, towers, cards, cells or games.
.PHONY: bench-scaling

bench: bench-scaling

bench-scaling: all
	@scripts/setup.sh bench
	@python3 -B bench/scaling.py $(BUILD)/sandtable
