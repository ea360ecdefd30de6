# Default playtests of the games in tests/planted, whose faults are known. It takes several minutes, so CI leaves it out.
.PHONY: test-planted

test-planted: all
	@SANDTABLE_SLOW=1 ctest --preset $(PRESET) --tests-regex 'planted/|runs/report|conformance/dominion'
