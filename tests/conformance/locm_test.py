"""The referee's games of Legends of Code and Magic replay without a difference, and a changed one does not."""

import gzip
import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from card_games import share_won

SCRIPT = Path(__file__).with_name("locm.py")
TRACES = Path(os.environ.get("SANDTABLE_SHARED", "../shared"), "data/locm/traces.txt.gz")


def locm(*arguments):
    return subprocess.run([sys.executable, SCRIPT, *arguments], capture_output=True, text=True, check=False)


@unittest.skipUnless(TRACES.exists(), f"there is no {TRACES}")
class Weights(unittest.TestCase):
    def test_the_trained_weights_beat_the_rulesets_own(self):
        game = json.loads(locm("game").stdout)
        game["weights"]["untrained"] = {}
        self.assertGreater(share_won(game, "duel", 100, "planner:weights=default", "planner:weights=untrained"), 0.6)


@unittest.skipUnless(TRACES.exists(), f"there is no {TRACES}")
@unittest.skipIf(os.environ.get("SANDTABLE_SANITIZE"), "Python cannot load a library that is built with sanitizers")
class Referee(unittest.TestCase):
    def check(self, lines):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "traces.gz")
            path.write_bytes(gzip.compress("\n".join(lines).encode()))
            return locm("check", path)

    def first_game(self):
        lines = gzip.decompress(TRACES.read_bytes()).decode().splitlines()
        return lines[: next(index for index, line in enumerate(lines) if line.startswith("WINNER")) + 1]

    def test_every_game_agrees(self):
        done = locm("check", TRACES)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertRegex(done.stdout, r"^250 games, \d+ actions, 0 mismatches")

    def test_a_change_to_any_number_is_found(self):
        lines = self.first_game()
        words = lines[10].split()
        for place in range(words.index("|") + 1, len(words)):
            if words[place] == "|":
                continue
            with self.subTest(place=place):
                changed = [*words[:place], "1" + words[place], *words[place + 1 :]]
                self.assertEqual(self.check([*lines[:10], " ".join(changed), *lines[11:]]).returncode, 1)

    def test_another_winner_or_a_cut_file_is_found(self):
        *lines, winner = self.first_game()
        self.assertEqual(self.check([*lines, winner]).returncode, 0)
        self.assertEqual(self.check([*lines, f"WINNER {1 - int(winner.split()[1])}"]).returncode, 1)
        self.assertEqual(self.check(lines).returncode, 1)
        self.assertEqual(self.check([]).returncode, 1)
