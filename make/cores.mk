# The batch runner on two cores against one, by the clock, so it needs a machine that is otherwise idle.
.PHONY: bench-cores

bench: bench-cores

bench-cores: all
	@python3 -B bench/cores.py $(BUILD)/sandtable 1.8
