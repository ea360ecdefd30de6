# The player's frame time with 2,000 enemies on the screen, in Chromium.
.PHONY: bench-frames

bench: bench-frames

bench-frames: all browser
	@SANDTABLE='$(abspath $(BUILD))/sandtable' npm run bench --prefix web --silent
