# examples/host builds against an installed and then moved tree, through find_package and through pkg-config, and
# against the source tree through add_subdirectory. Each ends on the same hash as the program.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
prefix=$scratch/moved
make install PREFIX="$scratch/installed" >/dev/null
mv "$scratch/installed" "$prefix"

cmake -S examples/host -B "$scratch/found" -G Ninja -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build "$scratch/found"

libraries=$(dirname "$(find "$prefix" -name libsandtable.a)")
read -ra flags < <(PKG_CONFIG_PATH="$libraries/pkgconfig" pkg-config --cflags --libs sandtable)
cc -std=c99 -Wall -Wextra -Wpedantic -Werror examples/host/host.c "${flags[@]}" -Wl,-rpath,"$libraries" -o "$scratch/host"

sed "s|^find_package.*|add_subdirectory(\"$PWD\" sandtable)|; s|host\.c)|\"$PWD/examples/host/host.c\")|" \
    examples/host/CMakeLists.txt >"$scratch/CMakeLists.txt"
cmake -S "$scratch" -B "$scratch/embedded" -G Ninja >/dev/null
cmake --build "$scratch/embedded" --target host >/dev/null

"$prefix/bin/sandtable" bake examples/lanes -o "$scratch/lanes.json"
hash=$("$prefix/bin/sandtable" run examples/lanes --bot greedy --json |
    python3 -c 'import json, sys; print(json.load(sys.stdin)["state"]["hash"])')
for host in found/host host embedded/host; do
    "$scratch/$host" "$scratch/lanes.json" >"$scratch/printed"
    grep -q 'a wave$' "$scratch/printed"
    grep -E "^(won|lost) $hash\$" "$scratch/printed"
done
