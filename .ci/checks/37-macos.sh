# Everything compiles for macOS.
make check-macos
