# The largest pack, recording, grid and crowd, and one more of each.
make test-limits
