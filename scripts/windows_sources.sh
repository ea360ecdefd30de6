#!/bin/sh
# Fetches Debian's sources of the libraries that go into the Windows program, from the mirrors that apt is set to.
# It changes nothing outside FOLDER. Usage: scripts/windows_sources.sh FOLDER
set -eu
[ ! -d "$1" ] || exit 0
work=$1.partial
rm -rf "$work"
mkdir -p "$work/apt/lists/partial"
cd "$work"

index() {
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' 'Component: main' "Origin: $(dpkg-vendor --query Vendor)" | sort -u
}
index >apt/sources.list
[ -s apt/sources.list ] || { echo "apt has no package lists: run apt-get update." >&2 && exit 1; }

apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o "Dir::State::Lists=$PWD/apt/lists" -o Dir::Cache=/dev/null -o "APT::Sandbox::User=$(id -un)" "$@"
}
apt update
# shellcheck source=/dev/null
. /etc/os-release
for package in libyaml expat libzstd libcsv libmicrohttpd; do
    # A mirror may list a security update before it holds the files.
    apt source --download-only --only-source $package >/dev/null ||
        apt source --download-only --only-source "$package/$VERSION_CODENAME" >/dev/null
    dpkg-source --no-copy --extract ${package}_*.dsc $package >apt/log 2>&1 || { cat apt/log >&2 && exit 1; }
    rm ${package}_*
done
rm -r apt
cd - >/dev/null
mv "$work" "$1"
