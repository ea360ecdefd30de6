"""Runs the sandtable command for tests, and a game whose true win rate is known."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = str(Path(os.environ.get("SANDTABLE", "build/sandtable")).resolve())
EXAMPLES = Path("examples").resolve()

# For tests that start the program a hundred times over, on paths that others cover.
repetitive = unittest.skipIf(os.environ.get("SANDTABLE_SANITIZE"), "too slow under a sanitizer")

# One arrow of 1 to 100 damage meets one enemy, so the level is won with the chance (101 - health) / 100.
COIN = """\
# One shot decides.
format: 1
ruleset: defense
templates:
  rat:
    health: {max: 51}   # an even chance
    motion: {speed: 15}
  archer:
    tower: {cost: 10}
    ranged: {range: 3, cooldown: 60, damage: {min: 1, max: 100}}
levels:
  toss: &level
    gold: 10
    lives: 1
    towers: [archer]
    slots: [[0, 1]]
    paths: {road: {points: [[0, 0], [2, 0]]}}
    waves: [{groups: [{path: road, spawns: [{template: rat, count: 1, interval: 0}]}]}]
"""
SHOOT = "[{do: build, slot: 0, template: archer}, {do: call_wave}]"
SCRIPTED = ("--script", "shoot.yaml", "--bot", "idle")


class ProgramTest(unittest.TestCase):
    """Each test runs in a folder of its own, which holds coin.yaml and shoot.yaml."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.write("coin.yaml", COIN)
        self.write("shoot.yaml", SHOOT)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)

    def read(self, name):
        return (self.folder / name).read_bytes().decode()

    def start(self, *arguments, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, **options}
        process = subprocess.Popen([PROGRAM, *map(str, arguments)], cwd=self.folder, **options)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def call(self, *arguments, status=0, **options):
        """Standard output and standard error."""
        process = self.start(*arguments, **options)
        output, errors = process.communicate(timeout=300)
        self.assertEqual(process.returncode, status, f"{arguments}\n{output}\n{errors}")
        return output, errors

    def answer(self, *arguments, status=0):
        return json.loads(self.call(*arguments, "--json", status=status)[0])

    def refusal(self, *arguments):
        return self.call(*arguments, status=2)[1]
