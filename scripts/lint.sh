#!/bin/bash
# Checks the format and lint of C and Python files, or with --fix rewrites their format.
# Usage: scripts/lint.sh [--fix] [FILE or FOLDER...]; by default, every file that git knows or would add.
set -euo pipefail
cd "$(dirname "$0")/.."

fix=
if [ "${1:-}" = --fix ]; then
    fix=yes
    shift
fi
mapfile -t files < <(git ls-files --cached --others --exclude-standard -- "$@" | sort -u | xargs -r -d '\n' ls -d 2>/dev/null)
status=0

# each PATTERN COMMAND...: runs the command over the files that match, and carries on if it fails.
each() {
    local pattern=$1
    shift
    { printf '%s\n' "${files[@]}" | grep -E "$pattern" || true; } | xargs -r -d '\n' "$@" || status=1
}

# Debian 12 has no Ruff, so it and mypy come from conda-forge unless they are on the PATH.
find_python_tools() {
    local prefix="${XDG_CACHE_HOME:-$HOME/.cache}/sandtable/python-tools"
    PATH="$PATH:$prefix/bin"
    if command -v ruff >/dev/null && command -v mypy >/dev/null; then return; fi
    if ! command -v micromamba >/dev/null; then
        echo "Install ruff and mypy, or micromamba to fetch them." >&2
        exit 1
    fi
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge ruff=0.16 mypy=2
}

scripts/setup.sh build lint
if [[ "${files[*]} " == *".py "* ]]; then find_python_tools; fi

if [ -n "$fix" ]; then
    each '\.[ch]$' clang-format -i
    each '\.py$' ruff check --quiet --select I --fix
    each '\.py$' ruff format --quiet
    exit $status
fi

each '\.[ch]$' clang-format --dry-run --Werror
each '\.py$' ruff format --quiet --diff
each '\.py$' ruff check --quiet
each '^(bench|bindings|examples|scripts|\.ci)/.*\.py$' mypy --strict --scripts-are-modules --no-error-summary
# shellcheck disable=SC2016 # $1 is the inner shell's
each '\.c$' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh -c \
    'out=$(clang-tidy --quiet "$1" -- -std=c11 -D_GNU_SOURCE -Iinclude -Isrc -Itests \
        -Iexamples/blocks -Ibindings/chipmunk 2>&1) ||
     { echo "$out"; exit 1; }' tidy
exit $status
