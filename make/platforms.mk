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
