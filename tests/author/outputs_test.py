"""No verb replaces a file that is not its own, and an output folder loses only what is ours and stale."""

import json
import unittest

from program import COIN, ProgramTest

WRITERS = {
    "a pack": ("bake", "coin.yaml", "-o"),
    "a schema": ("schema", "defense", "-o"),
    "a recording": ("run", "coin.yaml", "--script", "shoot.yaml", "--record"),
}


class FileTest(ProgramTest):
    def test_an_output_replaces_only_its_own_kind(self):
        made = {}
        for kind, command in WRITERS.items():
            self.write("out", "")  # as mktemp leaves it
            self.call(*command, "out")
            self.call(*command, "out")
            made[kind] = self.read("out")
        pack = json.loads(made["a pack"])
        theirs = ["my notes\n", "PK\3\4\0\0", json.dumps(pack), json.dumps(pack, indent=1), '{"a":1}']
        for kind, command in WRITERS.items():
            for text in [*theirs, *(text for other, text in made.items() if other != kind)]:
                self.write("out", text)
                self.assertIn(f"cannot write out: it is not {kind} that Sandtable wrote", self.refusal(*command, "out"))
                self.assertEqual(self.read("out"), text)

    def test_csv_is_not_written_under_a_workbooks_name(self):
        self.assertIn("end its name with .csv", self.refusal("sheet", "export", "coin.yaml", "Book.XLSX"))

    def test_init_does_not_hide_a_game(self):
        self.write("mine/game.yml", COIN)
        self.assertIn("game.yml already exists", self.refusal("init", "cards", "mine"))


class SiteTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("game/game.yaml", COIN + "view: {sprite: art.svg}\n")
        self.write("game/art.svg", "<svg>1</svg>")
        if "built without" in self.start("export", "game", "-o", "probe").communicate()[1]:
            raise unittest.SkipTest("built without the player")

    def export(self, picture):
        self.write("game/art.svg", picture)
        self.call("export", "game", "-o", "site")
        return sorted(path.read_text() for path in (self.folder / "site/assets").iterdir())

    def test_a_page_of_ones_own_stays(self):
        self.write("site/index.html", "<h1>Mine</h1>")
        self.assertIn("site/index.html: it is not a game's page", self.refusal("export", "game", "-o", "site"))
        self.assertEqual([path.name for path in (self.folder / "site").iterdir()], ["index.html"])

    def test_an_edited_page_stays(self):
        self.export("one")
        self.write("site/index.html", edited := self.read("site/index.html") + "<p>Credits</p>")
        self.assertIn("site/index.html: it has been changed", self.refusal("export", "game", "-o", "site"))
        self.assertEqual(self.read("site/index.html"), edited)

    def test_only_our_stale_assets_go(self):
        self.assertEqual(self.export("one"), ["one"])
        self.assertEqual(self.export("two"), ["two"])
        next((self.folder / "site/assets").iterdir()).write_text("retouched")
        self.write("site/assets/0123456789abcdef.svg", "added")
        self.assertEqual(self.export("three"), ["added", "retouched", "three"])

    def test_a_folder_without_a_manifest_is_recognised(self):
        self.export("one")
        (self.folder / "site/.sandtable-site").unlink()
        self.write("site/assets/0123456789abcdef.svg", "added")
        self.assertEqual(self.export("two"), ["added", "two"])

    def test_a_manifest_does_not_lead_outside(self):
        self.export("one")
        manifest = self.read("site/.sandtable-site")
        self.write("kept.svg", "one")
        self.write("site/.sandtable-site", manifest + manifest.splitlines()[1][:17] + "../kept.svg\n")
        self.export("two")
        self.assertEqual(self.read("kept.svg"), "one")
