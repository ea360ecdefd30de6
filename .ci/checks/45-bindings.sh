# The Python and C# packages.
make test-bindings
