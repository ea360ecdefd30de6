#!/usr/bin/env python3
"""Writes the Unity package as a tarball, or the .meta files that its sources lack.

usage: unity_package.py --meta
       unity_package.py DIST-FOLDER LICENCE LIBRARY...      DIST-FOLDER holds the one-file edition

Unity ignores a file with no .meta in a package from git or a tarball. Scenes refer to a script by the GUID in its
.meta, so one that exists is never rewritten.
"""

import hashlib
import io
import json
import re
import sys
import tarfile
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

SOURCE = Path("bindings/csharp")
PLUGINS = "Runtime/Plugins"
IMPORTERS = {".cs": "MonoImporter", ".asmdef": "AssemblyDefinitionImporter", ".json": "PackageManifestImporter"}
# For each kind of native file: the system whose editor loads it, and the players that get it.
PLATFORMS = {
    ".so": ("Linux", ["Standalone: Linux64"]),
    ".dll": ("Windows", ["Standalone: Win64"]),
    ".c": (None, ["iPhone: iOS", "WebGL: WebGL"]),
}
OWN_INCLUDE = re.compile(r'^#include "(?:sandtable/)?(\w+\.h)".*\n', re.MULTILINE)


def platform_entry(platform: str, enabled: bool, settings: str = "{}") -> str:
    return f"  - first:\n      {platform}\n    second:\n      enabled: {int(enabled)}\n      settings: {settings}\n"


def plugin_settings(suffix: str) -> str:
    editor, players = PLATFORMS[suffix]
    entries = [platform_entry("Any: ", False)]
    entries += [platform_entry("Editor: Editor", bool(editor), f"{{CPU: x86_64, OS: {editor or 'AnyOS'}}}")]
    entries += [platform_entry(player, True, "{CPU: x86_64}" if editor else "{}") for player in players]
    return "  serializedVersion: 2\n  platformData:\n" + "".join(entries)


def meta(name: str, is_folder: bool) -> bytes:
    guid = hashlib.sha256(f"org.sandtable.engine/{name}".encode()).hexdigest()[:32]
    suffix = PurePosixPath(name).suffix
    text = f"fileFormatVersion: 2\nguid: {guid}\n" + ("folderAsset: yes\n" if is_folder else "")
    importer = "PluginImporter" if suffix in PLATFORMS else IMPORTERS.get(suffix, "DefaultImporter")
    text += f"{importer}:\n  externalObjects: {{}}\n"
    return (text + (plugin_settings(suffix) if suffix in PLATFORMS else "")).encode()


def missing_metas(names: Iterable[str]) -> Iterator[tuple[str, bytes]]:
    """Unity does not look inside a folder whose name ends in a tilde."""
    files = set(names)
    folders = {str(folder) for name in files for folder in PurePosixPath(name).parents[:-1]}
    for name in sorted(files | folders):
        if "~" not in name and not name.endswith(".meta") and f"{name}.meta" not in files:
            yield f"{name}.meta", meta(name, name in folders)


def sources() -> dict[str, bytes]:
    paths = {path.relative_to(SOURCE).as_posix(): path for path in SOURCE.rglob("*") if path.is_file()}
    return {name: path.read_bytes() for name, path in paths.items() if not name.startswith((".", PLUGINS))}


def with_headers(path: Path, headers: Path, seen: set[str]) -> str:
    """The headers go inside the C file, since Unity copies each source of a plug-in to a place of its own choosing."""

    def contents(include: re.Match[str]) -> str:
        name = include[1]
        if name in seen or not (headers / name).exists():
            return "" if name in seen else include[0]
        seen.add(name)
        return with_headers(headers / name, headers, seen)

    return OWN_INCLUDE.sub(contents, path.read_text(encoding="utf-8"))


def write_package(dist: Path, licence: Path, *libraries: Path) -> None:
    files = sources()
    if lacking := dict(missing_metas(files)):
        sys.exit(f"Run `make unity-meta`, and commit {', '.join(lacking)}.")
    files["LICENSE"] = licence.read_bytes()
    files[f"{PLUGINS}/sandtable.c"] = with_headers(dist / "sandtable.c", dist / "sandtable", set()).encode()
    files |= {f"{PLUGINS}/{library.name}": library.read_bytes() for library in libraries}
    files |= dict(missing_metas(files))
    manifest = json.loads(files["package.json"])
    unfinished = dist / "unity.part"
    with tarfile.open(unfinished, "w:gz", compresslevel=6) as archive:
        for name, contents in sorted(files.items()):
            entry = tarfile.TarInfo(f"package/{name}")
            entry.size = len(contents)
            archive.addfile(entry, io.BytesIO(contents))
    unfinished.replace(dist / f"{manifest['name']}-{manifest['version']}.tgz")


if __name__ == "__main__":
    if sys.argv[1:] == ["--meta"]:
        for meta_name, meta_text in missing_metas(sources()):
            (SOURCE / meta_name).write_bytes(meta_text)
    elif len(sys.argv) > 3:
        write_package(*map(Path, sys.argv[1:]))
    else:
        sys.exit(__doc__)
