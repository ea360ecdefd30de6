# The C# package in bindings/csharp, built with Mono into build/csharp.
.PHONY: bindings-csharp dist-csharp csharp-player

CSHARP_PACKAGE := bindings/csharp
CSHARP := build/csharp
MCS := mcs -optimize -warn:4 -warnaserror
MCS_PROGRAM := $(MCS) -reference:$(CSHARP)/Sandtable.Runtime.dll

bindings: bindings-csharp
dist: dist-csharp
platform-players: csharp-player
PLATFORMS += 'csharp=mono $(CSHARP)/player.exe'

bindings-csharp: shared-library
	@scripts/setup.sh csharp
	@mkdir -p $(CSHARP) $(CSHARP_PACKAGE)/Runtime/Plugins
	@install $(SHARED_LIBRARY) $(CSHARP)
	@install $(SHARED_LIBRARY) $(CSHARP_PACKAGE)/Runtime/Plugins
	@$(MCS) -target:library -out:$(CSHARP)/Sandtable.Runtime.dll $(CSHARP_PACKAGE)/Runtime/*.cs
	@$(MCS_PROGRAM) -out:$(CSHARP)/replay.exe examples/host/ReplayExample.cs

csharp-player: bindings-csharp
	@$(MCS_PROGRAM) -out:$(CSHARP)/player.exe tests/platforms/Player.cs

dist-csharp: bindings-csharp
	@mkdir -p $(DIST)
	@tar -czf $(DIST)/sandtable-csharp.tar.gz --exclude .gitignore -C $(BUILD) LICENSE -C '$(CURDIR)/bindings' csharp
