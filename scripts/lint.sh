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

scripts/setup.sh build lint
if [[ "${files[*]} " == *".py "* ]]; then PATH="$(scripts/python_tools.sh):$PATH"; fi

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
# The Godot add-on's C needs Godot's header, so `make lint-godot` checks it.
mapfile -t files < <(printf '%s\n' "${files[@]}" | grep -v '^bindings/godot/' || true)
# shellcheck disable=SC2016 # $1 is the inner shell's
each '\.c$' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh -c \
    'case $1 in */windows/*) target=--target=x86_64-w64-mingw32 ;; esac
     out=$(clang-tidy --quiet "$1" -- ${target:-} -std=c11 -D_GNU_SOURCE -Iinclude -Isrc -Itests \
        -Iexamples/blocks -Ibindings/chipmunk 2>&1) ||
     { echo "$out"; exit 1; }' tidy
exit $status
