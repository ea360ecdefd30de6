# Each fuzz target from its seeds, for a fixed number of inputs and with fixed dice.
make fuzzer
corpus=$(mktemp -d)
for entry in json=10000 yaml=2000 packs=950 snapshots=1750 recordings=100 saves=1000 commands=200 maps=3000 \
    sheets=1500 strategies=150 runs=200 migrations=200 zones=200 studio=120 http=3000; do
    tests/fuzz/run.sh build/asan/fuzz "$corpus" "${entry%=*}" -seed=1 -print_funcs=0 -runs="${entry#*=}"
done
rm -r "$corpus" # kept after a failure, with the input that caused it
