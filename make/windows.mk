# `make windows` builds the program for Windows on Debian or Ubuntu: build/windows/sandtable.exe, and a zip beside it.
.PHONY: windows wine test-windows

WINDOWS := build/windows
WINDOWS_TOOLS := -G Ninja --log-level WARNING --toolchain '$(CURDIR)/cmake/windows/toolchain.cmake'

platform-players: windows wine
PLATFORMS += 'windows=env "WINEPREFIX=$(abspath build/wine)" WINEDEBUG=-all wine $(WINDOWS)/platform_player.exe'

$(WINDOWS)/deps/lib/libmicrohttpd.a: cmake/windows/CMakeLists.txt
	@scripts/setup.sh windows
	@scripts/windows_sources.sh $(WINDOWS)/sources
	@cmake -S cmake/windows -B $(WINDOWS)/libraries $(WINDOWS_TOOLS) -DSOURCES='$(abspath $(WINDOWS))/sources'
	@cmake --build $(WINDOWS)/libraries --parallel $(JOBS)
	@cmake --install $(WINDOWS)/libraries --prefix $(WINDOWS)/deps >/dev/null
	@touch $@

windows: setup pages $(WINDOWS)/deps/lib/libmicrohttpd.a
	@[ -f $(WINDOWS)/build.ninja ] || cmake -S . -B $(WINDOWS) $(WINDOWS_TOOLS) -DSANDTABLE_WERROR=ON \
		-DSANDTABLE_DEPS='$(abspath $(WINDOWS))/deps' -DSANDTABLE_TESTS=OFF -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG'
	@cmake --build $(WINDOWS) --parallel $(JOBS) --target all platform_player
	@python3 -B scripts/windows_zip.py $(WINDOWS)

wine:
	@scripts/setup.sh wine

test-windows: all windows wine
	@SANDTABLE=$(BUILD)/sandtable WINEPREFIX='$(abspath build/wine)' PYTHONPATH=tests/support python3 -B tests/packages/windows.py $(WINDOWS)
