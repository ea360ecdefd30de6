#!/usr/bin/env python3
"""Writes each binding's declarations from the public headers.

usage: generate.py [--check]    with --check it only says which files are out of date
"""

import sys
from pathlib import Path

import headers
import to_csharp
import to_python
import to_typescript

OUTPUTS = [
    ("sandtable.h", to_csharp.lines, "bindings/csharp/Runtime/Declarations.cs"),
    ("sandtable.h", to_python.lines, "bindings/python/sandtable/_declarations.py"),
    ("lab.h", to_python.lab_lines, "bindings/python/sandtable/_lab_declarations.py"),
    ("sandtable.h", to_typescript.lines, "bindings/js/src/engine/declarations.ts"),
]


def main(arguments: list[str]) -> int:
    if arguments not in ([], ["--check"]):
        sys.exit(__doc__)
    status = 0
    for header, lines, name in OUTPUTS:
        notice = f"Generated from {header} by `make declarations`. Do not edit."
        path, text = Path(name), "".join(f"{line}\n" for line in lines(headers.read(header), notice))
        if not arguments:
            unfinished = path.with_suffix(".part")
            unfinished.write_text(text, encoding="utf-8")
            unfinished.replace(path)
        elif path.read_text(encoding="utf-8") != text:
            print(f"{path} is out of date; run `make declarations`", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
