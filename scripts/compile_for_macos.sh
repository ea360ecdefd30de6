#!/bin/bash
# Compiles for macOS with Zig, which carries that system's C headers, and links the library. Nothing is run.
# Usage: scripts/compile_for_macos.sh ONE-FILE-EDITION FOLDER
set -euo pipefail
zig=$(scripts/conda_tool.sh zig zig=0.15)
out=$2
mkdir -p "$out/include"
# These are the same on every system, and the host's other headers must stay out of sight.
cp /usr/include/{yaml,expat,expat_external,zlib,zconf,zstd,zstd_errors,csv,microhttpd,xxhash}.h "$out/include"
compile=("$zig" cc -target aarch64-macos -std=c11 -O0 -g0 -DNDEBUG -fno-sanitize=all -Wall -Wextra -Werror
    -Wno-missing-field-initializers -Iinclude -Isrc -isystem "$out/include")

"${compile[@]}" -shared "$1" -o "$out/libsandtable.dylib" &
library=$!
find src/system/posix src/author src/lab src/cli src/rulesets/*/analysis -name '*.c' -print0 |
    xargs -0 -I '{}' "${compile[@]}" -c '{}' -o "$out/latest.o"
wait $library
echo "Compiled for macOS: $out/libsandtable.dylib, and each source of the program."
