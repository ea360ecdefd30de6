# The studio, in Chromium.
make test-studio
