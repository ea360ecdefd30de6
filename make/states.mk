# What it costs to clone, hash, save and load a state of each ruleset.
.PHONY: bench-states

bench: bench-states

bench-states: configure
	@$(COMPILE) --target states_bench
	@$(BUILD)/states_bench examples/lanes lamp_hill examples/maze glasshouse examples/cards lamps_and_mire examples/tactics barrow
