# Card games against hand-coded C.
.PHONY: bench-duel bench-deckbuilder

bench: bench-duel bench-deckbuilder

bench-duel: all
	@scripts/setup.sh bench
	@python3 -B bench/duel.py $(BUILD)/sandtable 0.32

bench-deckbuilder: all
	@scripts/setup.sh bench
	@python3 -B bench/deckbuilder.py $(BUILD)/sandtable 0.014
