# What untouched and burning walls cost a turn of tactics, and what a larger battle costs a bot.
.PHONY: bench-tactics

bench: bench-tactics

bench-tactics: configure
	@$(COMPILE) --target tactics_walls tactics_armies
	@$(BUILD)/tactics_walls
	@$(BUILD)/tactics_armies
