# What untouched and burning walls cost a turn of hex tactics.
.PHONY: bench-tactics

bench: bench-tactics

bench-tactics: configure
	@$(COMPILE) --target tactics_walls
	@$(BUILD)/tactics_walls
