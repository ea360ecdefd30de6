# The Python package in bindings/python, which carries its own copies of the shared libraries.
.PHONY: shared-library bindings-python dist-python

PYTHON_PACKAGE := bindings/python
SHARED_LIBRARY := $(BUILD)/libsandtable.$(if $(filter Darwin,$(shell uname)),dylib,so)
LAB_LIBRARY := $(subst /libsandtable.,/libsandtable_lab.,$(SHARED_LIBRARY))
# The Python that sees the modules apt installs.
SYSTEM_PYTHON := $(if $(wildcard /etc/debian_version),/usr/bin/python3,python3)

bindings: bindings-python
dist: dist-python
platform-players: bindings-python
PLATFORMS += 'python=env PYTHONPATH=$(PYTHON_PACKAGE) python3 -B tests/platforms/player.py'

shared-library: configure
	@$(COMPILE) --target sandtable_shared

bindings-python: shared-library
	@$(COMPILE) --target sandtable_lab_shared
	@install $(SHARED_LIBRARY) $(LAB_LIBRARY) $(PYTHON_PACKAGE)/sandtable

# The wheel suits any Python 3, but only this kind of machine.
dist-python: bindings-python
	@scripts/setup.sh dist
	@rm -rf build/wheel && cp -R $(PYTHON_PACKAGE) build/wheel && cp $(BUILD)/LICENSE build/wheel
	@python3 -c 'import sysconfig; print("[bdist_wheel]\nplat_name =", sysconfig.get_platform())' >build/wheel/setup.cfg
	@$(SYSTEM_PYTHON) -m pip wheel --quiet --no-index --no-deps --no-build-isolation --wheel-dir $(DIST) ./build/wheel
