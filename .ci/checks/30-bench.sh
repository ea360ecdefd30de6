# The lane races also check that both sides play the same game, and clear their targets by far more than a busy
# machine's noise. The other benchmarks are nearer theirs, so they are only kept building; `make bench` runs them.
make bench-lanes
cmake build >/dev/null
cmake --build build --target blocks_bench maze_fields tactics_walls
