"""--plugin, with the example built as its own comment says."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = str(Path(os.environ["SANDTABLE"]).resolve())
GAME = str(Path("examples/plugin").resolve())


class Plugin(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        command = ["cc", "-shared", "-fPIC", "-Iinclude", "examples/plugin/rust.c", "-o", cls.folder / "rust.so"]
        subprocess.run(command, check=True)

    def run_program(self, *arguments, status=0):
        done = subprocess.run([PROGRAM, *arguments], cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stderr if status else done.stdout

    def test_the_examples_cases_pass(self):
        self.run_program("test", f"{GAME}/cases.yaml", "--plugin", "rust.so")

    def test_every_verb_that_loads_a_game_takes_it(self):
        for verb, *options in (["check"], ["bake"], ["synctest", "--ticks", "300"], ["playtest", "--games", "8"]):
            with self.subTest(verb):
                self.run_program(verb, GAME, *options, "--plugin", "rust.so")

    def test_a_recording_needs_it_too(self):
        played = self.run_program(
            "run", GAME, "--bot", "random", "--record", "a.replay", "--json", "--plugin", "rust.so"
        )
        replayed = self.run_program("replay", "a.replay", "--json", "--plugin", "rust.so")
        self.assertEqual(json.loads(played), json.loads(replayed))
        self.assertIn('needs the extension "rust"', self.run_program("replay", "a.replay", status=2))

    def test_content_alone_loads_no_code(self):
        shutil.copy(f"{GAME}/game.yaml", self.folder)
        self.assertIn('needs the extension "rust"', self.run_program("check", ".", status=2))

    def test_what_is_no_plugin_is_refused(self):
        subprocess.run(["cc", "-shared", "-xc", "-", "-o", self.folder / "empty.so"], input=b"int x;", check=True)
        for files, message in (
            (["missing.so"], "No such file"),
            ([f"{GAME}/game.yaml"], "cannot load"),
            (["empty.so"], "does not define sandtable_plugin"),
            (["rust.so", "rust.so"], "given twice"),
        ):
            options = [f"--plugin={file}" for file in files]
            self.assertIn(message, self.run_program("check", GAME, *options, status=2))
