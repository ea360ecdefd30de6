#!/bin/sh
# Installs what is missing from the named groups of packages.txt: with apt on Debian and Ubuntu, and elsewhere by
# listing it. Usage: scripts/setup.sh GROUP...
set -eu

groups=" ${*:-build} "
missing=
while read -r group package probe; do
    case $groups in *" $group "*) ;; *) continue ;; esac
    sh -c "$probe" </dev/null >/dev/null 2>&1 || missing="$missing $package"
done <"$(dirname "$0")/packages.txt"
[ -n "$missing" ] || exit 0

as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
if ! command -v apt-get >/dev/null || ! command -v "${as_root:-sh}" >/dev/null; then
    echo "Sandtable needs these packages, by their Debian names. Install them and try again:" >&2
    echo " $missing" >&2
    exit 1
fi

echo "Installing$missing" >&2
$as_root apt-get update -qq || echo "Some package lists could not be updated; trying with those at hand." >&2
# shellcheck disable=SC2086 # a list of words
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
    -o DPkg::Lock::Timeout=120 $missing
