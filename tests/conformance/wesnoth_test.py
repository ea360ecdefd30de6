"""Wesnoth's rules load without a warning, give its own engine's numbers, and play as they are forecast."""

import contextlib
import io
import math
import os
import shutil
import tempfile
import unittest
from pathlib import Path

from program import repetitive

DATA = Path(os.environ.get("SANDTABLE_SHARED", "../shared"), "data/wesnoth")


@repetitive
@unittest.skipUnless(DATA.exists(), f"there is no {DATA}")
class Wesnoth(unittest.TestCase):
    def setUp(self):
        import wesnoth  # it loads the library, which a sanitizer's build would not allow

        self.wesnoth = wesnoth
        self.units = wesnoth.read_json(DATA / "units.json")

    def check(self, folder):
        with contextlib.redirect_stdout(io.StringIO()) as out:
            return self.wesnoth.main(["check", str(folder)]), out.getvalue()

    def test_it_loads_without_a_warning(self):
        self.assertFalse(self.wesnoth.sandtable.Game(self.wesnoth.mirror_game(self.units)).warnings)

    def test_every_fight_and_reach_agrees(self):
        status, said = self.check(DATA)
        self.assertEqual(status, 0, said)

    def test_a_wrong_figure_in_either_file_is_noticed(self):
        for name, old, new in (("fights.csv", ",26.4,", ",26.41,"), ("reach.json", "[4,3,1]", "[4,3,2]")):
            with tempfile.TemporaryDirectory() as folder:
                for path in DATA.iterdir():
                    shutil.copyfile(path, Path(folder, path.name))
                Path(folder, name).write_text((DATA / name).read_text().replace(old, new, 1))
                status, said = self.check(folder)
            self.assertEqual(status, 1)
            self.assertIn(name, said)

    def test_sampled_fights_agree_with_the_forecast(self):
        """Each side's mean health is within 4.5 standard errors, which the forecast itself gives."""
        games = 2000 if os.environ.get("SANDTABLE_SLOW") else 60
        for row in self.wesnoth.read_fights(DATA):
            game = self.wesnoth.sandtable.Game(self.wesnoth.fight_game(self.units, row))
            use = {"ability": self.wesnoth.id_of(row["a_weapon"]), "target": 2}
            totals = {1: 0, 2: 0}
            for seed in range(1, games + 1):
                state = game.start("field", seed, events=False)
                self.assertIsNone(state.send({"do": "use"} | use))
                for entity in state.entities():
                    totals[entity.id] += entity.health
            for unit in game.start("field").query("forecast", use)["units"]:
                mean = unit["mean_health"]
                variance = sum(one["chance"] * (one["health"] - mean) ** 2 for one in unit["outcomes"])
                rare = unit["health"] / games  # one unlikely game
                error = 4.5 * math.sqrt(variance / games) + rare * (variance > 0) + 1e-4
                self.assertAlmostEqual(totals[unit["entity"]] / games, mean, delta=error, msg=row)
