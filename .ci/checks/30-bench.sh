# A machine that runs other jobs is too noisy for the targets of `make bench`, so these gates are about half as strict.
# They still catch a lost shortcut or a quadratic loop, and the races check that both sides play the same game.
make all
scripts/setup.sh bench
python3 -B bench/race.py build/sandtable lane 3.5 --pairs 3
python3 -B bench/race.py build/sandtable horde 100 --pairs 1 --memory 64
python3 -B bench/scaling.py build/sandtable --pairs 1 --limit 30

# The other benchmarks are only kept building.
cmake build >/dev/null
cmake --build build --target blocks_bench maze_fields states_bench tactics_walls tactics_armies
