# `make pin-formats` adds tests/formats/VERSION for a release. docs/determinism.md has the rules.
.PHONY: pin-formats

pin-formats: configure
	@$(COMPILE) --target sandtable sandtable_shared
	@SANDTABLE_BUILD=$(BUILD) python3 -B tests/formats/pin.py
