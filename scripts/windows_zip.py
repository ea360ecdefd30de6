#!/usr/bin/env python3
"""Packs the Windows build as FOLDER/sandtable-windows.zip.

usage: windows_zip.py FOLDER
"""

import sys
import zipfile
from pathlib import Path

NOTES = """\
Double-click sandtable.exe to open the studio, or run `sandtable --help` in a terminal. The manual is in docs.

library holds the engine as a DLL for your game, and libsandtable_program.dll.a for a plug-in to link to.

sandtable.exe includes the libraries whose licences are in licences. Two of them, libcsv and libmicrohttpd, are under
the GNU LGPL. They are built from Debian's source packages of those names. To use your own versions, put them in
build/windows/sources in a checkout of Sandtable, and run `make windows`.
"""


def main() -> None:
    build = Path(sys.argv[1])
    files = {"sandtable.exe": build / "sandtable.exe", "LICENSE.txt": build / "LICENSE"}
    for name in ("sandtable.dll", "libsandtable.dll.a", "libsandtable_program.dll.a"):
        files[f"library/{name}"] = build / name
    files |= {f"library/{path.as_posix()}": path for path in Path("include").rglob("*.h")}
    files |= {f"licences/{path.name}": path for path in (build / "deps/licences").iterdir()}
    files |= {path.as_posix(): path for path in Path("docs").rglob("*") if path.is_file()}
    for game in Path("examples").glob("*/game.yaml"):
        files |= {path.as_posix(): path for path in game.parent.rglob("*") if path.is_file()}
    draft = build / "sandtable-windows.zip.tmp"
    with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr("sandtable/README.txt", NOTES.replace("\n", "\r\n"))
        for name, path in sorted(files.items()):
            archive.write(path, f"sandtable/{name}")
    draft.replace(draft.with_suffix(""))


if __name__ == "__main__":
    main()
