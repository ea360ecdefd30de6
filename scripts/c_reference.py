#!/usr/bin/env python3
"""Writes docs/reference/c.md from the comments and declarations of the public headers.

usage: c_reference.py [--check]      with --check, fails if the page is out of date
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs/reference/c.md"
HEADERS = ["sandtable", "core", "lab", "extend", "blocks"]
INTRODUCTION = """\
# C reference

Every public call and type, made from the headers in `include/sandtable` by `make reference`.
[Embedding](../embedding.md) shows how they fit together."""

COMMENT = r"/\*(?:[^*]|\*(?!/))*\*/"
# A comment on lines of its own, or a declaration up to its semicolon, with the comment that follows on its last line.
ITEM = re.compile(
    rf"^(?P<comment>{COMMENT})$"
    rf"|^(?P<code>(?:SAND_API|typedef|enum)\b(?:{COMMENT}|\{{[^}}]*\}}|[^;{{])*;|#define SAND_\w+ [^_\n]\S*$)"
    rf"(?: *(?P<note>{COMMENT}))?",
    re.MULTILINE,
)
SECTION = re.compile(r"---- (.*) ----\n?")
PARAMETER = re.compile(r"  (\w+(?:, \w+)*)  +(.*)")
TOPIC = re.compile(r"([A-Z]\w+): (.*)")
SIGNS = re.compile(r"`[^`]*`|([<*_])")


def text_of(comment: str) -> str:
    return re.sub(r"^ \* ?", "", comment[2:-2].strip(" \n"), flags=re.MULTILINE)


def as_markdown(text: str) -> str:
    """Rows of parameters become a list, and a topic such as "Threads:" starts a paragraph."""
    blocks: list[str] = []
    for line in SIGNS.sub(lambda sign: {"<": "&lt;", "*": r"\*"}.get(sign[1], sign[0]), text).splitlines():
        after_row = bool(blocks) and blocks[-1].startswith("- ")
        if row := PARAMETER.fullmatch(line):
            entry = f"- `{row[1].replace(', ', '`, `')}`: {row[2]}"
            blocks.append(blocks.pop() + "\n" + entry if after_row else entry)
        elif (topic := TOPIC.fullmatch(line)) and blocks and topic[1] != "JSON":
            blocks.append(f"**{topic[1]}:** {topic[2]}")
        elif not line or not blocks or (after_row and not line.startswith(" ")):
            blocks.append(line)
        else:
            blocks[-1] = f"{blocks[-1]} {line.strip()}".strip()
    return "\n\n".join(block for block in blocks if block)


def declaration(code: str, note: str | None) -> str:
    if code.startswith("SAND_API "):
        code = re.sub(r"\n {9}", "\n", code.removeprefix("SAND_API "))
    return f"{code} {note}" if note else code


def header(name: str) -> Iterator[str]:
    """Declarations on consecutive lines share a block, under the comment that comes before them."""
    text = (ROOT / f"include/sandtable/{name}.h").read_text(encoding="utf-8")
    yield f"## {name}.h"
    lines: list[str] = []
    end = 0
    for item in ITEM.finditer(text):
        if lines and (item["comment"] or text[end : item.start()] != "\n"):
            yield "\n".join(["```c skip", *lines, "```"])
            lines = []
        end = item.end()
        if item["code"]:
            lines.append(declaration(item["code"], item["note"]))
            continue
        words = text_of(item["comment"])
        if words.startswith(f"{name}.h: "):
            words = words.removeprefix(f"{name}.h: ")
            words = words[0].upper() + words[1:]
        if section := SECTION.match(words):
            yield f"### {section[1]}"
            words = words[section.end() :]
        if words:
            yield as_markdown(words)
    if lines:
        yield "\n".join(["```c skip", *lines, "```"])


def main(*options: str) -> int:
    page = "\n\n".join([INTRODUCTION, *(block for name in HEADERS for block in header(name))]) + "\n"
    for path in (ROOT / "include/sandtable").glob("*.h"):
        for call in re.findall(r"^SAND_API [^(]*?(\w+\()", path.read_text(encoding="utf-8"), re.MULTILINE):
            assert call in page, f"{call}) of {path.name} is not in the reference"
    if "--check" not in options:
        PAGE.write_text(page, encoding="utf-8")
    elif PAGE.read_text(encoding="utf-8") != page:
        print("docs/reference/c.md is out of date. Run `make reference`.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
