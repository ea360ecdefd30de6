# The front door to the CMake build.
#   make            the program, build/sandtable, and the libraries
#   make demo       installs what is missing, builds, and lets bots play examples/lanes
#   make test       every test; ONLY=REGEX picks some
#   make bench      speed, against hand-coded baselines
#   make lint       format and lint checks; `make format` rewrites. FILES="..." picks files for either
#   make install    under PREFIX (default /usr/local)
# PRESET=debug, asan, tsan or clang builds under build/PRESET. LTO=OFF, for quick rebuilds, is remembered until LTO=ON.
# WERROR=OFF lets warnings pass. WEB=OFF builds the program without the player and the HTML report.
PRESET ?= release
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
BUILD := $(if $(filter release,$(PRESET)),build,build/$(PRESET))
OPTIONS := $(if $(LTO),-DSANDTABLE_LTO=$(LTO)) $(if $(WERROR),-DSANDTABLE_WERROR=$(WERROR))
COMPILE := cmake --build $(BUILD) --parallel $(JOBS)

.PHONY: all setup configure pages demo test ctest bench lint format install clean
.NOTPARALLEL:

all: configure pages
	@$(COMPILE)

setup:
	@scripts/setup.sh build

configure: setup
	@if [ ! -f $(BUILD)/build.ninja ] || [ -n "$(strip $(OPTIONS))" ]; then cmake --preset $(PRESET) $(OPTIONS); fi

demo: all
	$(BUILD)/sandtable playtest examples/lanes --games 80 --out build/demo

test: ctest

ctest: configure pages
	@scripts/setup.sh test
	@$(COMPILE) --target all tests
	@ctest --preset $(PRESET) --parallel $(JOBS) $(if $(ONLY),--tests-regex '$(ONLY)')

install: all
	cmake --install $(BUILD) --prefix '$(PREFIX)'

clean:
	rm -rf build

# A fragment joins test, bench, lint or format by naming its own target as a prerequisite, as in `bench: bench-maze`.
include $(sort $(wildcard make/*.mk))
