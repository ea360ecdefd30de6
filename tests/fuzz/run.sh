#!/bin/bash
# Runs one target of the fuzzer, or all of them in turn. Inputs worth keeping stay in FOLDER/TARGET, and an input that
# fails is written to FOLDER/TARGET-crash-*. Usage: tests/fuzz/run.sh PROGRAM FOLDER TARGET|all [LIBFUZZER FLAG...]
set -euo pipefail
program=$1 folder=$2 targets=$3
shift 3
[ "$targets" != all ] || targets=$("$program")
mkdir -p "$folder"

# The words that the readers compare with, and some numbers at the edges.
{
    grep -ohE '"[a-z0-9_.!<]{2,20}"' src/author/*.c src/author/{yaml,maps,sheets}/*.c | sort -u
    printf '"%s"\n' -1 1e9 1e308 0.00005 2048 65536 2147483647 4294967295 9223372036854775807 '\\u0000' '\xff\xfe' '\xef\xbb\xbf'
} >"$folder/words"

for target in $targets; do
    echo "== $target"
    mkdir -p "$folder/$target"
    SANDTABLE_FUZZ=$target SANDTABLE_FUZZ_SEEDS=$folder/$target "$program" -dict="$folder/words" -verbosity=0 \
        -print_final_stats=1 -reload=0 -artifact_prefix="$folder/$target-" "$@" "$folder/$target"
done
