# `make bindings` builds the packages for other languages. Each joins it, as in `bindings: bindings-js`.
.PHONY: bindings declarations

# Rewrites each package's declarations after a change to a public header.
declarations:
	@scripts/setup.sh wasm
	@python3 -B scripts/bindings/generate.py
