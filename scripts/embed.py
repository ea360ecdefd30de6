#!/usr/bin/env python3
"""Writes files as the C table that src/cli/builtin.h declares. Each has a folder and a name: the folder of a
starter game's file is its ruleset's, or RULESET-KIND for one in starter-KIND.

usage: embed.py OUTPUT FILE...
"""

import sys
from pathlib import Path

# Octal escapes end by themselves, and "?" could begin a trigraph.
SPELLINGS = [chr(byte) if 32 <= byte < 127 and chr(byte) not in '"\\?' else f"\\{byte:03o}" for byte in range(256)]


def literal(data: bytes) -> str:
    return '"' + "".join(SPELLINGS[byte] for byte in data) + '"'


def row(path: Path) -> str:
    data = path.read_bytes()
    folder = path.parent.name
    if folder.startswith("starter"):
        folder = path.parent.parent.name + folder.removeprefix("starter")
    return f"    {{{literal(folder.encode())}, {literal(path.name.encode())}, {literal(data)}, {len(data)}}},\n"


if __name__ == "__main__":
    rows = "".join(row(Path(name)) for name in sys.argv[2:])
    table = f'#include "cli/builtin.h"\n\nconst BuiltinFile builtin_files[] = {{\n{rows}    {{0}},\n}};\n'
    Path(sys.argv[1]).write_text(table, encoding="ascii")
