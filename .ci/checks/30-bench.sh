# Each benchmark fails below its target.
make bench
