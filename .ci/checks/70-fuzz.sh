# Each fuzz target from its seeds, for a fixed number of inputs and with fixed dice.
make fuzzer
corpus=$(mktemp -d)
for entry in json=15000 yaml=2000 packs=1100 snapshots=1900 recordings=120 saves=1000 commands=300 maps=3000 \
    sheets=1500 strategies=150 runs=200 migrations=200 studio=120; do
    tests/fuzz/run.sh build/asan/fuzz "$corpus" "${entry%=*}" -seed=1 -print_funcs=0 -runs="${entry#*=}"
done
rm -r "$corpus" # kept after a failure, with the input that caused it
