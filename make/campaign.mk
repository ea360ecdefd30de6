# A level with everything in play, and what the bots add to it.
.PHONY: bench-campaign

bench: bench-campaign

bench-campaign: all
	@scripts/setup.sh bench
	@python3 -B bench/full_level.py $(BUILD)/sandtable 0.6
