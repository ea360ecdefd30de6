# The player and the reports, in Chromium.
make test-web
