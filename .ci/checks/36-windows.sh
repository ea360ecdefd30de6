# The Windows program, from its zip, under Wine.
make test-windows
