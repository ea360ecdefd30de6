"""Random games play alike with every shortcut, with none, and through a snapshot at each step.

RANDOM_GAMES=FIRST:END plays those seeds in place of the usual few.
"""

import json
import os
import subprocess
import unittest

from program import PROGRAM, run
from random_games import OF_UNITS, Maker

FIRST, END = map(int, os.environ.get("RANDOM_GAMES", "0:24").split(":"))


class RandomGames(unittest.TestCase):
    def test_stay_in_sync(self):
        for seed in range(FIRST, END):
            with self.subTest(seed):
                bot = "greedy" if seed % 3 == 0 else "random"
                done = run("synctest", Maker(seed).game(), "--ticks", "300", "--bot", bot)
                self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_are_made_of_every_word(self):
        schema = json.loads(subprocess.run([PROGRAM, "schema", "defense"], capture_output=True, check=True).stdout)
        maker = Maker(0)
        for part, known in (
            ("trigger", [*OF_UNITS, "hurt", "death", "leak", "land", "cast"]),
            ("condition", maker.conditions()),
            ("target", maker.targets()),
            ("pick", maker.picks()),
            ("effect", maker.effects()),
            ("expression", maker.expressions(0)),
        ):
            forms = schema["$defs"][part]["anyOf"]
            words = {form["const"] for form in forms if "const" in form}
            words |= {word for form in forms for word in form.get("properties", {})}
            self.assertEqual(set(known), words)
