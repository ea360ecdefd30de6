"""What the tactics tests share: a small game, and the program run on it."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SWORD = {"id": "sword", "trigger": "activate", "cost": 5, "target": "chosen", "do": [{"damage": 5}]}


def unit(template, at, seat=None, **more):
    return {"template": template, "at": at, "seat": seat} | more


def lava(*cells):
    return [{"ground": "lava", "at": cell} for cell in cells]


def game(rows, units, templates=None, **level):
    return {
        "format": 1,
        "ruleset": "tactics",
        "rules": {"max_turns": 20},
        "statuses": {"burning": {"abilities": [{"trigger": "round", "do": [{"damage": 1}]}]}},
        "grounds": {"lava": {"abilities": [{"trigger": "round", "target": "occupant", "do": [{"damage": 2}]}]}},
        "templates": {
            "knight": {"health": {"max": 40}, "actor": {"initiative": 5}, "abilities": [SWORD]},
            "dummy": {"health": {"max": 20}, "actor": {}},
            "door": {"health": {"max": 10}},
        }
        | (templates or {}),
        "levels": {"test": {"grid": {"rows": rows}, "units": units} | level},
    }


class TacticsTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, content):
        (self.folder / name).write_text(content if isinstance(content, str) else json.dumps(content))
        return str(self.folder / name)

    def program(self, verb, content, *options):
        path = content if isinstance(content, str) else self.write("game.json", content)
        return subprocess.run([os.environ["SANDTABLE"], verb, path, *options], capture_output=True, text=True)

    def answer(self, verb, content, *options):
        done = self.program(verb, content, "--json", *options)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def play(self, content, script=(), bots=()):
        """The state and the events."""
        options = ["--events", "--script", self.write("script.json", list(script))]
        result = self.answer("run", content, *options, *(part for bot in bots for part in ("--bot", bot)))
        return result["state"], result["events"]
