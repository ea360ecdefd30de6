"""The Godot add-on, unpacked outside the checkout, in the real Godot.

usage: GODOT=PROGRAM SANDTABLE=PROGRAM addon.py DIST-FOLDER [TEST...]
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

DIST = Path(sys.argv.pop(1)).resolve()
SANDTABLE = Path(os.environ["SANDTABLE"]).resolve()
# whole_games.gd gives a "solo" game one bot, and any other two.
GAMES = {"lanes_solo": "lanes", "maze_solo": "maze", "cards": "cards", "tactics": "tactics", "climb_solo": "climb"}
SYSTEM_DLLS = {"kernel32", "msvcrt", "bcrypt", "shell32", "advapi32"}
PROGRESS_LINE = re.compile(r"^(\[ *\d+% \]|\x1b\[92m|\x1b\[0m).*\n", re.MULTILINE)
EXPORT_PRESET = """\
[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
binary_format/architecture="x86_64"
"""


def setUpModule():
    global SCRATCH, PROJECT
    SCRATCH = Path(unittest.enterModuleContext(tempfile.TemporaryDirectory()))
    PROJECT = SCRATCH / "my café"
    zipfile.ZipFile(DIST / "sandtable-godot-demos.zip").extractall(PROJECT)
    shutil.copytree("tests/godot", PROJECT / "tests", ignore=shutil.ignore_patterns("*.py"))
    for name, example in GAMES.items():
        shutil.copytree(f"examples/{example}", PROJECT / "games" / name)
    (PROJECT / "export_presets.cfg").write_text(EXPORT_PRESET)
    subprocess.run([SANDTABLE, "init", "defense", PROJECT / "my-game"], check=True, stdout=subprocess.DEVNULL)
    # A headless Godot crashes on its way out if it finds a new extension: github.com/godotengine/godot/issues/111048
    (PROJECT / ".godot").mkdir()
    (PROJECT / ".godot/extension_list.cfg").write_text("res://addons/sandtable/sandtable.gdextension\n")
    godot("--import")


def godot(*arguments, folder=None, may_complain=False):
    """What it printed. Godot goes on after most errors, so any that it prints is a failure."""
    homes = {f"XDG_{kind}_HOME": str(SCRATCH / kind) for kind in ("DATA", "CONFIG", "CACHE")}
    command = [os.environ["GODOT"], "--headless", *map(str, arguments)]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "stdin": subprocess.DEVNULL}
    try:
        done = subprocess.run(command, cwd=folder or PROJECT, env=os.environ | homes, timeout=240, **output)
    except subprocess.TimeoutExpired as error:
        raise AssertionError(f"{command} did not end:\n{error.stdout[-4000:].decode(errors='replace')}") from None
    printed = PROGRESS_LINE.sub("", done.stdout.decode(errors="replace"))
    if not may_complain and (done.returncode or re.search("ERROR|WARNING", printed)):
        raise AssertionError(f"{command} ended with {done.returncode}:\n{printed[-6000:]}")
    return printed


def native(folder):
    command = [SANDTABLE, "run", PROJECT / folder, "--bot", "greedy", "--seed", "7", "--json"]
    state = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)["state"]
    final = state["hash"]
    return {"game": folder, "outcomes": [state["outcome"]], "hash": final, "replayed": final, "spare_nodes": 0}


class Addon(unittest.TestCase):
    maxDiff = None

    def assert_whole_games(self, folders, *arguments, **options):
        printed = godot(*arguments, "--script", "res://tests/whole_games.gd", "--", *folders, **options)
        played = [json.loads(line) for line in printed.splitlines() if line.startswith("{")]
        self.assertEqual(played, list(map(native, folders)))

    def assert_checks_hold(self, script):
        printed = godot("--fixed-fps", 15, "--quit-after", 20000, "--script", f"res://tests/{script}.gd")
        self.assertRegex(printed, r"held [1-9]")

    def test_whole_games_end_on_the_native_hash(self):
        self.assert_whole_games([f"games/{name}" for name in GAMES])

    def test_classes_and_nodes(self):
        self.assert_checks_hold("api")

    def test_demos(self):
        self.assert_checks_hold("demos")

    def test_manual(self):
        page = Path("docs/godot.md").read_text(encoding="utf-8")
        scripts = re.findall(r"^```gdscript\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
        self.assertTrue(scripts)
        (PROJECT / "main.gd").write_text("\n".join(scripts), encoding="utf-8")
        (PROJECT / "main.tscn").write_text(
            '[gd_scene format=3]\n[ext_resource type="Script" path="res://main.gd" id="1"]\n'
            '[node name="Main" type="Node"]\nscript = ExtResource("1")\n'
        )
        printed = godot("--fixed-fps", 10, "--quit-after", 3000, "main.tscn")
        self.assertRegex(printed, r"(?s)in a trial.*raider died.*defeat")

    def test_an_edit_is_imported_checked_and_exported(self):
        """The edits are of a file that Godot does not import. The export runs on the smaller library."""
        game = PROJECT / "games/edited_solo"
        shutil.copytree(PROJECT / "defense/game", game, ignore=shutil.ignore_patterns("*.import"))
        self.addCleanup(shutil.rmtree, game)
        text = (game / "game.yaml").read_text().replace("[pieces.yaml]", "[pieces.yaml, more.json]")
        (game / "game.yaml").write_text(text)
        (game / "more.json").write_text('{"templates": {\n"ant": {"helth": 1}}}')
        exported = SCRATCH / "exported"
        exported.mkdir()
        printed = godot("--export-pack", "Linux", exported / "game.pck", may_complain=True)
        self.assertRegex(printed, r'ERROR: res://games/edited_solo/more.json:2:9: .*did you mean "health"')
        self.assertRegex(printed, r"ERROR: Sandtable: res://games/edited_solo/more.json")

        (game / "more.json").write_text('{"rules": {"tick_rate": 20}}')
        godot("--export-pack", "Linux", exported / "game.pck")
        # There is no export template here, so the editor's program runs the export, and asks for the editor's name.
        libraries = Path("addons/sandtable/bin")
        (exported / libraries).mkdir(parents=True)
        shutil.copy(
            PROJECT / libraries / "libsandtable.x86_64.so", exported / libraries / "libsandtable_editor.x86_64.so"
        )
        self.assert_whole_games(["games/edited_solo"], "--main-pack", "game.pck", folder=exported)

    def test_the_addon_alone_is_that_of_the_demos(self):
        archive = zipfile.ZipFile(DIST / "sandtable-godot.zip")
        self.assertIn("addons/sandtable/plugin.cfg", archive.namelist())
        for name in archive.namelist():
            self.assertTrue(name.startswith("addons/sandtable/"))
            self.assertEqual(archive.read(name), (PROJECT / name).read_bytes())

    def test_the_windows_libraries_need_only_windows(self):
        libraries = sorted(PROJECT.glob("addons/sandtable/bin/*.dll"))
        if not libraries:
            self.skipTest("built with CROSS=OFF")
        named = re.findall(
            r'^windows.*"bin/(.*)"', (PROJECT / "addons/sandtable/sandtable.gdextension").read_text(), re.M
        )
        self.assertEqual([library.name for library in libraries], sorted(named))
        for library in libraries:
            headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", library], text=True)
            self.assertIn("sandtable_godot_init", headers)
            self.assertLessEqual(set(re.findall(r"dll name: (\w+)", headers.lower())), SYSTEM_DLLS)


unittest.main()
