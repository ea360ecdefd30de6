# `make godot` writes the Godot add-on, and a project with its demos, as zips in build/dist. It links the libraries that
# are already built. CROSS=OFF leaves out Windows, and GODOT=PROGRAM uses that Godot in place of Debian's.
.PHONY: godot godot-linux godot-windows test-godot lint-godot

GODOT_BUILD := build/godot
GODOT_HEADER := $(GODOT_BUILD)/include/gdextension_interface.h
GODOT_SOURCES := $(wildcard bindings/godot/src/*.c)
GODOT_FLAGS := -std=c11 -Iinclude -isystem $(dir $(GODOT_HEADER))
GODOT_LINK := $(GODOT_FLAGS) -O2 -shared -s -Wl,--gc-sections -Wall -Wextra -Wpedantic -Wshadow -Wconversion \
	-Wno-sign-conversion $(if $(filter OFF,$(WERROR)),,-Werror) $(GODOT_SOURCES)
GODOT_LINUX := cc -fPIC -fvisibility=hidden -Wl,--exclude-libs,ALL -Wl,--no-undefined $(GODOT_LINK)
GODOT_WINDOWS := x86_64-w64-mingw32-gcc -static $(GODOT_LINK)

$(GODOT_HEADER):
	@mkdir -p $(@D)
	@godot=$$(scripts/godot.sh) && cd $(@D) && timeout 120 "$$godot" --headless --quiet --dump-gdextension-interface

# Every desktop has Expat and zlib.
godot-linux: configure $(GODOT_HEADER)
	@$(COMPILE) --target sandtable sandtable_static sandtable_lab
	@rm -rf $(GODOT_BUILD)/bin && mkdir $(GODOT_BUILD)/bin
	@$(GODOT_LINUX) $(BUILD)/libsandtable.a -lm -o $(GODOT_BUILD)/bin/libsandtable.x86_64.so
	@$(GODOT_LINUX) -DSAND_GODOT_EDITOR $(BUILD)/libsandtable_lab.a -l:libyaml.a -l:libzstd.a -lexpat -lz -lm -pthread \
		-o $(GODOT_BUILD)/bin/libsandtable_editor.x86_64.so

godot-windows: godot-linux windows
	@$(GODOT_WINDOWS) $(WINDOWS)/libsandtable.a -o $(GODOT_BUILD)/bin/sandtable.x86_64.dll
	@$(GODOT_WINDOWS) -DSAND_GODOT_EDITOR $(WINDOWS)/libsandtable_lab.a -L$(WINDOWS)/deps/lib -lyaml -lexpat -lzstd -lz \
		-lbcrypt -lshell32 -pthread -o $(GODOT_BUILD)/bin/sandtable_editor.x86_64.dll

godot: godot-linux $(if $(filter OFF,$(CROSS)),,godot-windows)
	@python3 -B scripts/godot_package.py $(BUILD) $(GODOT_BUILD)/bin $(DIST)

test-godot: godot
	@godot=$$(scripts/godot.sh) && GODOT="$$godot" SANDTABLE=$(BUILD)/sandtable \
		python3 -B tests/godot/addon.py $(DIST) $(ONLY)

# Apart from `make lint`, which would otherwise need Godot for its header.
lint-godot: $(GODOT_HEADER)
	@clang-tidy --quiet $(GODOT_SOURCES) -- $(GODOT_FLAGS) -DSAND_GODOT_EDITOR
