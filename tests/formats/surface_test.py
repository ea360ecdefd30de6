"""Whatever any release promised is still true: names are only added, and structs grow only at the end."""

import re
import unittest
from pathlib import Path

import surface
from program import repetitive

VERSIONED = ("bindings/js/package.json", "bindings/csharp/package.json", "bindings/python/pyproject.toml")


def lost(pinned, facts):
    found = {(owner, text) for owner, texts in facts.items() for text in texts}
    return [f"{owner}: {text}" for owner, texts in pinned.items() for text in texts if (owner, text) not in found]


def exported_by(library):
    return set(surface.output_of("nm", "--dynamic", "--defined-only", "--format=just-symbols", library).split())


def api_breaks(pinned, facts):
    """A new field takes a reserved one's place or lies past the old size: an old caller's padding holds anything."""
    breaks, kept = [], dict(pinned)
    for owner in filter(surface.GROWING.fullmatch, pinned):
        size, *fields = pinned[owner]
        spare = [field.split()[0] for field in fields if " reserved " in field]
        kept[owner] = [field for field in fields if " reserved " not in field]
        for field in facts.get(owner, [])[1:]:
            offset = field.split()[0]
            if field not in fields and offset not in spare and int(offset) < int(size.split()[0]):
                breaks.append(f"{owner}: {field} lies within the old struct")
    return breaks + lost(kept, facts)


@repetitive
class Surface(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.api = surface.api_facts()

    def test_this_version_is_pinned(self):
        version = surface.version()
        self.assertIn(surface.FOLDER / version, surface.releases(), "run `make pin-formats`")
        for path in VERSIONED:
            self.assertEqual(re.search(r'version"?\W+([\d.]+)', Path(path).read_text(encoding="utf-8"))[1], version)

    def test_the_library_exports_what_the_headers_declare(self):
        declared = {owner for owner in self.api if owner.startswith("sand_")}
        of_the_lab = set(re.findall(r"^SAND_API [^(]*?(sand_\w+)\(", Path("include/sandtable/lab.h").read_text(), re.M))
        self.assertEqual(exported_by(surface.LIBRARY), declared - of_the_lab)
        self.assertLessEqual(of_the_lab, exported_by(surface.LAB_LIBRARY))
        self.assertLessEqual(exported_by(surface.LAB_LIBRARY), declared)

    def test_functions_layouts_and_constants_stay(self):
        for release in surface.releases():
            self.assertEqual(api_breaks(surface.read_facts(release / "api.txt"), self.api), [], release)

    def test_names_defaults_and_choices_stay(self):
        facts = surface.name_facts()
        for release in surface.releases():
            self.assertEqual(lost(surface.read_facts(release / "names.txt"), facts), [], release)

    def test_answers_keep_their_members(self):
        for release in surface.releases():
            self.assertEqual(lost(surface.read_facts(release / "answers.txt"), surface.answer_facts(release)), [])

    def test_only_growth_at_the_end_is_allowed(self):
        pinned = {"struct sand_rule": ["16 bytes", "0 name char *", "8 on bool"], "struct sand_tag": ["4 bytes"]}
        grown = ["24 bytes", "0 name char *", "8 on bool", "16 more int"]
        self.assertEqual(api_breaks(pinned, {**pinned, "struct sand_rule": grown}), [])
        for change in ({"struct sand_rule": [*grown[:3], "12 more int"]}, {"struct sand_tag": ["8 bytes"]}):
            self.assertEqual(len(api_breaks(pinned, {**pinned, **change})), 1)
