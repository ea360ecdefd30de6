#!/usr/bin/env python3
"""Checks the rules that keep the library layered, portable and deterministic.

usage: check_house.py [ARCHIVE]    with the static library, also checks what it imports, exports and keeps
"""

import os
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

# A folder includes only itself and earlier ones. Rulesets never include each other.
LIBRARY = ["base", "blocks", "space", "sim", "model", "ability", "rulesets", "engine", "bots"]
LAYERS = [*LIBRARY, "system", "author", "lab", "cli"]
WEB_LAYERS = ["kit", "rulesets", "player", "report", "studio"]
FOLDER_LIMIT = 20

COMMENT_OR_TEXT = re.compile(r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""", re.DOTALL)
INCLUDE = re.compile(r'^#\s*include\s*"([^"]*)"', re.MULTILINE)
TYPE_DEFINITION = re.compile(r"^(?:\} (\w+);|typedef [^;{]*\) (\w+);)", re.MULTILINE)
RELATIVE_IMPORT = re.compile(r"""(?:from|import) '(\.[^']*)'""")
# A float constant counts beside an operator; alone it may be a macro's argument on its way to becoming text.
CONSTANT = r"(?<![\w.])(?:\d+\.\d*|\.\d+|\d+[eE][-+]?\d+)"
UNPORTABLE = re.compile(rf"\b(?:float|double|long|qsort|math\.h)\b|[*/+<>=] *-?{CONSTANT}|{CONSTANT} *[-*/+<>=]")

# All that the library may ask of the C library: memory, text, and for src/blocks exactly specified arithmetic.
IMPORTS = re.compile(
    r"(__)?([mc]alloc|realloc|free|mem(cpy|move|set|cmp|chr)|str(n?len|n?cmp|r?chr|str|c?spn)|v?snprintf)(_chk)?"
    r"|(sqrt|floor|ceil|trunc|round|fabs|fmod|fmin|fmax|ldexp|frexp)f?"
    r"|__u?(div|mod|divmod|mul)[dt]i[34]|__popcount[sd]i2|__stack_chk_(fail|guard)|_GLOBAL_OFFSET_TABLE_"
)


def line_of(text: str, match: re.Match[str]) -> int:
    return text.count("\n", 0, match.start()) + 1


def layer_of(parts: tuple[str, ...]) -> str:
    """A ruleset's analysis is linked into the lab, and not into the library that a game ships."""
    return "lab" if parts[0] == "rulesets" and parts[2:3] == ("analysis",) else parts[0]


def may_include(own: tuple[str, ...], other: tuple[str, ...]) -> bool:
    if other[0] not in LAYERS or ".." in other:
        return False
    if own[0] == other[0] == "rulesets" and own[1] != other[1]:
        return False
    return LAYERS.index(layer_of(other)) <= LAYERS.index(layer_of(own))


def check_source(path: Path, text: str) -> Iterator[str]:
    folder = layer_of(path.parts[1:])
    for match in INCLUDE.finditer(text):
        if not may_include(path.parts[1:], Path(match[1]).parts):
            yield f'{path}:{line_of(text, match)}: {path.parent} may not include "{match[1]}"'
    if folder in LIBRARY and folder != "blocks":
        code = COMMENT_OR_TEXT.sub(lambda match: "\n" * match[0].count("\n"), text)
        for match in UNPORTABLE.finditer(code):
            yield f"{path}:{line_of(code, match)}: {match[0]} can differ between platforms"


def web_layer(path: tuple[str, ...]) -> int:
    """A ruleset's report panels and editors lie beside its board, and are part of the report and the studio."""
    is_of_a_page = path[0] == "rulesets" and path[2:3] in (("report",), ("studio",))
    return WEB_LAYERS.index(path[2] if is_of_a_page else path[0])


def may_import(own: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """The pages never name a ruleset's view: the build finds them all."""
    if own[0] not in WEB_LAYERS or other[0] not in WEB_LAYERS:
        return False
    if other[0] == "rulesets" and own[:2] != other[:2]:
        return False
    return web_layer(other) <= web_layer(own)


def check_web_source(path: Path, text: str) -> Iterator[str]:
    for match in RELATIVE_IMPORT.finditer(text):
        target = Path(os.path.normpath(path.parent / match[1])).parts
        if target[:2] != path.parts[:2] or not may_import(path.parts[2:], target[2:]):
            yield f"{path}:{line_of(text, match)}: {path.parent} may not import {match[1]}"


def check_type_names(sources: dict[Path, str]) -> Iterator[str]:
    """One name means one thing in the whole tree."""
    first: dict[str, Path] = {}
    for path, text in sources.items():
        for match in TYPE_DEFINITION.finditer(text):
            name = match[1] or match[2]
            if first.setdefault(name, path) != path:
                yield f"{path}:{line_of(text, match)}: {name} is defined in {first[name]} too"


def check_folder_sizes(paths: list[Path]) -> Iterator[str]:
    for folder, count in Counter(path.parent for path in paths if path.suffix != ".h").items():
        if count > FOLDER_LIMIT:
            yield f"{folder}: has {count} source files, and the most is {FOLDER_LIMIT}"


def check_archive(archive: str) -> Iterator[str]:
    table = subprocess.run(["nm", "--format=sysv", archive], capture_output=True, text=True, check=True).stdout
    for row in table.splitlines():
        cells = [cell.strip() for cell in row.split("|")]
        if len(cells) != 7:
            continue
        name, kind, section = cells[0], cells[2], cells[6]
        if kind == "U" and not IMPORTS.fullmatch(name):
            yield f"{archive}: imports {name}"
        if kind != "U" and kind.isupper() and not name.startswith("sand_"):
            yield f"{archive}: exports {name}"
        if re.match(r"\.t?(bss|data)\b(?!\.rel\.ro)", section):
            yield f"{archive}: {name} is a mutable global"


def main(archives: list[str]) -> int:
    faults = [fault for archive in archives for fault in check_archive(archive)]
    sources = {path: path.read_text(encoding="utf-8") for path in sorted(Path("src").glob("*/**/*.[ch]"))}
    web_sources = sorted(Path("web/src").glob("*/**/*.ts*"))
    for path, text in sources.items():
        faults += check_source(path, text)
    for path in web_sources:
        faults += check_web_source(path, path.read_text(encoding="utf-8"))
    faults += check_type_names(sources)
    faults += check_folder_sizes([*sources, *web_sources])
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
