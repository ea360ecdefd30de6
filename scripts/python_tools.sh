#!/bin/sh
# Prints the folder of a Python that has Ruff, mypy and Gymnasium. Debian 12 lacks two of them, so they come from
# conda-forge unless the Python on the PATH has them all.
set -eu

has_tools() {
    "$1/python3" -c 'import importlib.util as u; exit(not (u.find_spec("mypy") and u.find_spec("gymnasium")))' \
        2>/dev/null && [ -x "$1/ruff" ]
}

prefix="${XDG_CACHE_HOME:-$HOME/.cache}/sandtable/python-tools"
for folder in "$(dirname "$(command -v python3)")" "$prefix/bin"; do
    if has_tools "$folder"; then
        echo "$folder"
        exit
    fi
done
if ! command -v micromamba >/dev/null; then
    echo "Run \`pip install ruff mypy gymnasium\`, or install micromamba to have them fetched." >&2
    exit 1
fi
micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge python=3.11 ruff=0.16 mypy=2 gymnasium=1 >&2
echo "$prefix/bin"
