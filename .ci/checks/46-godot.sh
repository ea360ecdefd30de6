# The Godot add-on, unpacked outside the checkout, in Debian unstable's Godot.
make test-godot lint-godot
