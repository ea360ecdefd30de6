# Each fuzz target from its seeds, for a fixed number of inputs and with fixed dice.
make fuzzer
corpus=$(mktemp -d)
for entry in json=30000 yaml=3000 packs=1500 snapshots=2200 recordings=150 saves=2000 commands=400 maps=6000 sheets=3000 \
    strategies=250 runs=300 migrations=300 studio=200; do
    tests/fuzz/run.sh build/asan/fuzz "$corpus" "${entry%=*}" -seed=1 -runs="${entry#*=}"
done
rm -r "$corpus" # kept after a failure, with the input that caused it
