# The C# sources as a NuGet package and as a Unity package, in build/dist. CROSS=OFF leaves out the Windows library.
.PHONY: csharp-libraries nuget unity unity-meta test-dotnet

NUGET := build/nuget
NUGET_RUNTIMES := $(NUGET)/staged/runtimes

csharp-libraries: shared-library $(if $(filter OFF,$(CROSS)),,windows)
	@rm -rf $(NUGET)/staged
	@install -D -s $(SHARED_LIBRARY) -t $(NUGET_RUNTIMES)/linux-$(if $(filter aarch64,$(shell uname -m)),arm64,x64)/native
	@$(if $(filter OFF,$(CROSS)),,install -D $(WINDOWS)/sandtable.dll -t $(NUGET_RUNTIMES)/win-x64/native)

# It depends on no other package, so its only source is an empty folder.
nuget: csharp-libraries
	@cp $(BUILD)/LICENSE $(NUGET)/staged && cp docs/csharp.md $(NUGET)/staged/README.md
	@mkdir -p $(NUGET)/empty && rm -f $(DIST)/Sandtable.*.nupkg
	@timeout 600 scripts/dotnet.sh pack bindings/nuget --verbosity quiet -maxcpucount:1 --source '$(abspath $(NUGET))/empty' \
		--artifacts-path $(NUGET) --output $(DIST) -p:Staged='$(abspath $(NUGET))/staged' \
		-p:Version=$$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' $(BUILD)/CMakeCache.txt)

unity: csharp-libraries $(ONE_FILE)
	@python3 -B scripts/unity_package.py $(DIST) $(BUILD)/LICENSE $(NUGET_RUNTIMES)/*/native/*

# After a file is added to bindings/csharp.
unity-meta:
	@python3 -B scripts/unity_package.py --meta

test-dotnet: nuget unity
	@scripts/setup.sh csharp test
	@$(COMPILE) --target sandtable
	@SANDTABLE=$(BUILD)/sandtable $(SYSTEM_PYTHON) -B tests/dotnet/packages.py $(DIST) $(ONLY)
