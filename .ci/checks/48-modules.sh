# A project outside the checkout links in its own extension and ruleset, and each binding and the player load them.
make bindings browser
python3 -B tests/packages/modules.py
