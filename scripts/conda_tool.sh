#!/bin/sh
# Prints the path of a program that Debian 12 lacks: the one on the PATH, or else conda-forge's.
# Usage: scripts/conda_tool.sh PROGRAM PACKAGE...
set -eu
program=$1
shift
prefix="${XDG_CACHE_HOME:-$HOME/.cache}/sandtable/$program"
if PATH="$PATH:$prefix/bin" command -v "$program"; then exit; fi
if ! command -v micromamba >/dev/null; then
    echo "Install $program, or micromamba to have it fetched." >&2
    exit 1
fi
micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >&2
echo "$prefix/bin/$program"
