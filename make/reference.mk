# `make reference` rewrites docs/reference from the field tables and the public headers.
.PHONY: reference

reference: configure
	@$(COMPILE) --target sandtable
	@python3 scripts/reference.py $(BUILD)/sandtable
	@python3 scripts/c_reference.py
