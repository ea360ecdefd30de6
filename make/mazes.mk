# Flow fields against libtcod, on the Moving AI maps where they are at hand.
.PHONY: bench-mazes

SANDTABLE_SHARED ?= ../shared

bench: bench-mazes

bench-mazes: configure
	@scripts/setup.sh bench
	@cmake $(BUILD) >/dev/null
	@$(COMPILE) --target maze_fields
	@$(BUILD)/maze_fields $(wildcard $(SANDTABLE_SHARED)/data/movingai/*.map)
