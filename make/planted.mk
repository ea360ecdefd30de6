# Default playtests of the games in tests/planted, whose faults are known. It takes several minutes, so CI leaves it out.
.PHONY: test-planted bench-verdicts

bench: bench-verdicts

test-planted: all
	@SANDTABLE_SLOW=1 ctest --preset $(PRESET) --tests-regex 'planted/|runs/report|conformance/dominion'

bench-verdicts: all
	@scripts/setup.sh test
	@$(SYSTEM_PYTHON) -B bench/verdicts.py $(BUILD)/sandtable
