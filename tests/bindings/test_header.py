"""Both packages declare what sandtable.h declares: every function, and every field where the compiler puts it."""

import ctypes
import re
import unittest
from pathlib import Path

from fixtures import FOLDER, output_of
from sandtable import _declarations

HEADER = "".join(Path(f"include/sandtable/{name}.h").read_text(encoding="utf-8") for name in ("core", "sandtable"))
HEADER = re.sub(r"/\*.*?\*/", "", HEADER, flags=re.DOTALL)
ALIASES = {"sand_result": "int32_t", "sand_word": "uint32_t", "sand_id": "uint32_t", "sand_num": "int64_t"}
CTYPES = {None: "void", ctypes.c_void_p: "pointer", ctypes.c_char_p: "pointer"}
CTYPES |= {getattr(ctypes, f"c_{name}"): f"{name}_t" for name in ("int32", "uint32", "int64", "uint64")}
CSHARP_STRUCTS = {"gameevent": "event", "matchstatus": "matchinfo"}
CONSTANTS = dict(re.findall(r"SAND_(\w+) = (-?\d+)", HEADER)) | {"FOR_EVER": str(0xFFFFFFFF)}


def plain(name):
    return name.replace("_", "").lower()


def kind(declared):
    return "pointer" if "*" in declared else ALIASES.get(declared.split()[0], declared.split()[0])


def functions():
    for result, name, parameters in re.findall(r"^SAND_API ([^(]*?)(sand_\w+)\((.*?)\);", HEADER, re.DOTALL | re.M):
        yield " ".join([name, kind(result), *(kind(one) for one in parameters.split(",") if one != "void")])


def fields():
    """Lines of: struct, its size, field, offset, type."""
    lines = []
    for struct, body in re.findall(r"typedef struct sand_(?!allocator)(\w+) \{(.*?)\}", HEADER, re.DOTALL):
        for declared, names in re.findall(r"(\w+) ([\w, ]+);", body):
            for name in names.split(", "):
                text = f"{plain(struct)} %zu {plain(name)} %zu {kind(declared)}"
                lines.append(f'printf("{text}\\n", sizeof(sand_{struct}), offsetof(sand_{struct}, {name}));')
    source = FOLDER / "layout.c"
    source.write_text(f"#include <sandtable/sandtable.h>\n#include <stdio.h>\nint main(void) {{{''.join(lines)}}}")
    output_of("cc", "-Iinclude", source, "-o", FOLDER / "layout")
    return output_of(FOLDER / "layout").splitlines()


class Header(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.declared = {*functions(), *fields()}

    def test_python(self):
        found = {" ".join([name, *(CTYPES[one] for one in kinds)]) for name, kinds in _declarations.SIGNATURES.items()}
        for name, struct in vars(_declarations).items():
            for field, one in getattr(struct, "_fields_", ()):
                offset = getattr(struct, field).offset
                found.add(f"{plain(name)} {ctypes.sizeof(struct)} {plain(field)} {offset} {CTYPES[one]}")
        size_type = CTYPES[ctypes.c_size_t]  # to ctypes they are one type
        self.assertEqual(found, {line.replace("size_t", size_type) for line in self.declared})

    def test_python_constants(self):
        ours = {name: str(value) for name, value in vars(_declarations).items() if isinstance(value, int)}
        self.assertEqual(ours, CONSTANTS)

    def test_csharp(self):
        found, constants = set(), {}
        for line in output_of("mono", "build/scarce/layout.exe").splitlines():
            first, rest = line.split(" ", 1)
            if first == "constant":
                constants.update([rest.split()])
            else:
                found.add(f"{CSHARP_STRUCTS.get(first, first)} {rest}")
        self.assertEqual(found, self.declared)
        wanted = {plain(name.removeprefix("ERROR_")): value for name, value in CONSTANTS.items()}
        del wanted["ok"], wanted["seatlimit"], wanted["forever"]
        self.assertEqual(constants, wanted)
