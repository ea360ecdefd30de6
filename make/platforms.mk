# The same hashes everywhere. A platform joins with `PLATFORMS += 'NAME=COMMAND'` and `platform-players: ITS-BUILD`.
# tests/platforms/run.py says what the command must do.
.PHONY: test-platforms pin-platforms platform-players native-player

NATIVE_PLATFORM := 'native=$(BUILD)/platform_player'

platform-players: native-player

native-player: configure
	@$(COMPILE) --target sandtable platform_player

test-platforms: platform-players
	@python3 -B tests/platforms/run.py $(BUILD)/sandtable $(NATIVE_PLATFORM) $(PLATFORMS)

pin-platforms: native-player
	@python3 -B tests/platforms/run.py $(BUILD)/sandtable --pin $(NATIVE_PLATFORM)

# Other compilers, flags and processors. Each builds the one-file edition.
.PHONY: other-players

PLAYERS := build/players
PLAYER_BUILD = $(shell command -v ccache) $(PLAYER_COMPILER) -std=gnu11 -Wall -Wextra -Werror -I$(DIST)

$(PLAYERS)/gcc-O0: PLAYER_COMPILER := gcc -O0
$(PLAYERS)/gcc-fast: PLAYER_COMPILER := gcc -O2 -ffast-math -march=native
$(PLAYERS)/clang: PLAYER_COMPILER := clang -O1
$(PLAYERS)/aarch64: PLAYER_COMPILER := aarch64-linux-gnu-gcc -Og -static

PLATFORMS += 'gcc-O0=$(PLAYERS)/gcc-O0' 'gcc-fast=$(PLAYERS)/gcc-fast' 'clang=$(PLAYERS)/clang'
PLATFORMS += 'aarch64=qemu-aarch64 $(PLAYERS)/aarch64'

platform-players: other-players

# A second make, since this one runs a recipe at a time. The slowest build comes first.
other-players: $(ONE_FILE)
	@scripts/setup.sh platforms
	@printf '$(PLAYERS)/%s\n' gcc-fast clang aarch64 gcc-O0 | xargs -n 1 -P $(JOBS) $(MAKE) --silent

$(PLAYERS)/%: $(ONE_FILE) tests/platforms/player.c
	@mkdir -p $(PLAYERS)
	@$(PLAYER_BUILD) -c $(ONE_FILE) -o $@.o
	@$(PLAYER_BUILD) tests/platforms/player.c $@.o -lm -o $@
