# Format, lint, types and the folder layers.
make lint
