# Each fuzz target from its seeds, for a fixed number of inputs and with fixed dice.
make fuzzer
corpus=$(mktemp -d)
for entry in json=60000 yaml=8000 packs=2500 snapshots=4000 recordings=300 saves=5000 commands=1000 maps=15000 sheets=8000; do
    tests/fuzz/run.sh build/asan/fuzz "$corpus" "${entry%=*}" -seed=1 -runs="${entry#*=}"
done
rm -r "$corpus" # kept after a failure, with the input that caused it
