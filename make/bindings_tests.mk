# The tests of the Python and C# packages. They run on a build of the library whose memory can be made to run out.
.PHONY: test-bindings

SCARCE := build/scarce

test-bindings: all bindings-python bindings-csharp
	@mkdir -p $(SCARCE)
	@cc -shared -fPIC tests/bindings/scarce.c -Wl,--whole-archive $(BUILD)/libsandtable.a -Wl,--no-whole-archive \
		-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free -lm -o $(SCARCE)/libsandtable.so
	@cp $(CSHARP)/Sandtable.Runtime.dll $(SCARCE)
	@$(MCS_PROGRAM) -out:$(SCARCE)/tests.exe tests/bindings/Tests.cs
	@$(MCS_PROGRAM) -out:$(SCARCE)/layout.exe tests/bindings/Layout.cs
	@SANDTABLE=$(BUILD)/sandtable SANDTABLE_LIBRARY='$(abspath $(SCARCE))/libsandtable.so' \
		PYTHONPATH=$(PYTHON_PACKAGE):tests/support \
		"$$(scripts/python_tools.sh)/python3" -B -m unittest discover --start-directory tests/bindings --pattern 'test_*.py'
