#!/usr/bin/env python3
"""Writes the Godot add-on's zips: the add-on alone, and a project with the demos.

usage: godot_package.py BUILD-FOLDER LIBRARY-FOLDER DIST-FOLDER
"""

import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

from reference import read_schema

SOURCE = Path("bindings/godot")
ADDON = "addons/sandtable"
# Events whose names GDScript or the runner has taken.
RENAMED = {"signal": "signalled"}
# What the editor's libraries hold besides the engine, by Debian's packages.
LINKED = ("libyaml-dev", "libzstd-dev", "libexpat1-dev", "zlib1g-dev")


def signals_script(program: str) -> Iterator[str]:
    """A signal for each event of any ruleset, from the tables that the program prints."""
    meanings: dict[str, dict[str, list[str]]] = {}
    for ruleset in read_schema(program)["properties"]["ruleset"]["enum"]:
        for name, event in read_schema(program, ruleset)["x-events"].items():
            meanings.setdefault(name, {}).setdefault(event["description"], []).append(ruleset)
    yield "class_name SandtableSignals\nextends Node"
    yield "## The signals of [SandtableRunner], one for each kind of event. This file is generated.\n"
    for name, texts in meanings.items():
        for text, rulesets in texts.items():
            yield f"## {text} ({', '.join(rulesets)})"
        yield f"signal {RENAMED.get(name, name)}(event: Dictionary)"
    yield "\n## Each event's signal.\nconst SIGNALS: Dictionary[String, StringName] = {"
    yield from (f'\t"{name}": &"{RENAMED.get(name, name)}",' for name in meanings)
    yield "}\n"


def files_in(folder: Path, prefix: str) -> dict[str, bytes]:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_zip(path: Path, files: dict[str, bytes]) -> None:
    unfinished = path.with_suffix(".part")
    with zipfile.ZipFile(unfinished, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    unfinished.replace(path)


def main(build: Path, libraries: Path, dist: Path) -> None:
    addon = files_in(SOURCE / ADDON, f"{ADDON}/") | files_in(libraries, f"{ADDON}/bin/")
    addon[f"{ADDON}/signals.gd"] = "\n".join(signals_script(str(build / "sandtable"))).encode()
    addon[f"{ADDON}/LICENSE"] = (build / "LICENSE").read_bytes()
    notices = (Path("/usr/share/doc", package, "copyright") for package in LINKED)
    addon[f"{ADDON}/editor/LICENSES"] = b"\n".join(path.read_bytes() for path in notices if path.exists())
    dist.mkdir(parents=True, exist_ok=True)
    write_zip(dist / "sandtable-godot.zip", addon)
    write_zip(dist / "sandtable-godot-demos.zip", addon | files_in(SOURCE / "demos", ""))


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*map(Path, sys.argv[1:]))
