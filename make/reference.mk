# `make reference` rewrites docs/reference from the field tables.
.PHONY: reference

reference: configure
	@$(COMPILE) --target sandtable
	@python3 scripts/reference.py $(BUILD)/sandtable
