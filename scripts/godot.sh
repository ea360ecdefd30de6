#!/bin/sh
# Prints the command that runs Godot 4: $GODOT if it is set, and otherwise Debian unstable's, which is unpacked into a
# folder of the cache from the mirror that apt uses. Nothing of it is installed, and it runs on its own C library.
set -eu

if [ -n "${GODOT:-}" ]; then
    command -v "$GODOT" || { echo "GODOT is $GODOT, which is not a program." >&2 && exit 1; }
    exit
fi

cache="${XDG_CACHE_HOME:-$HOME/.cache}/sandtable/godot"
if [ ! -x "$cache/godot" ]; then
    # shellcheck disable=SC2016 # apt expands it
    mirror() { apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 2>/dev/null | head -n 1; }
    if [ -f /etc/debian_version ]; then "$(dirname "$0")/setup.sh" godot >&2; fi
    if [ -z "$(mirror)" ]; then
        echo "Set GODOT to the Godot editor's program, version 4.4 or later." >&2
        exit 1
    fi
    echo "Fetching Godot into $cache" >&2
    rm -rf "$cache"
    mkdir -p "$cache"
    if ! PATH="$PATH:/usr/sbin" timeout 600 debootstrap --download-only --variant=minbase --include=godot \
        sid "$cache/packages" "$(mirror)" >"$cache/log" 2>&1; then
        tail "$cache/log" >&2
        exit 1
    fi
    find "$cache/packages" -name 'godot*.deb' -o -name 'lib*.deb' -o -name 'zlib*.deb' |
        xargs -d '\n' -I '{}' dpkg-deb --extract '{}' "$cache/root"
    rm -rf "$cache/packages"
    libraries=$(dirname "$(find "$cache/root" -name libc.so.6)")
    printf '#!/bin/sh\nexec "%s" --library-path "%s" "%s" "$@"\n' "$(find "$libraries" -name 'ld-linux*')" \
        "$libraries:$libraries/pulseaudio" "$(find "$cache/root" -name godot -executable ! -type d)" >"$cache/godot.part"
    chmod +x "$cache/godot.part"
    mv "$cache/godot.part" "$cache/godot"
fi
echo "$cache/godot"
