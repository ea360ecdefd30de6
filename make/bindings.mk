# `make bindings` builds the packages for other languages. Each joins it, as in `bindings: bindings-js`.
.PHONY: bindings
