# Every platform reaches the pinned hashes, and continues from the snapshots of the others.
make test-platforms
