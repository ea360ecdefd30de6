"""With no hints, the search solves examples/pop, and names an upgrade path that has been broken in it."""

import json
import os
import unittest

from program import EXAMPLES, ProgramTest

BROKEN = {
    "spout": "templates.kettle.tower.paths.spout.tiers.2.modify.0.mul=0.05",
    "lively": "templates.thistle.tower.paths.lively.tiers.2.modify.0.mul=0.05",
    "sharp": "templates.tailor.tower.paths.sharp.tiers.2.modify.0.add=30",
}
# In the example, a kettle's top tier comes too late for the search to find, so
# the faults are planted in a more generous version of it.
GENEROUS = [
    "templates.kettle.tower.cost=150",
    "templates.thistle.tower.cost=120",
    "templates.thistle.stats.punch=1",
    "templates.thistle.ranged.range=2",
    "levels.*.lives=40",
    *(f"levels.yard.waves[{wave}].reward=70" for wave in range(7)),
    *(f"levels.duck_pond.waves[{wave}].reward=80" for wave in range(9)),
]


@unittest.skipUnless(os.environ.get("SANDTABLE_SLOW"), "set SANDTABLE_SLOW=1")
class Pop(ProgramTest):
    def levels(self, *options):
        output, errors = self.start("playtest", EXAMPLES / "pop", "--games", 40, "--json", *options).communicate()
        self.assertTrue(output, errors)
        return json.loads(output)["levels"]

    def dominant(self, name, fault):
        edits = [part for edit in (*GENEROUS, fault) for part in ("--set", edit)]
        level = self.levels("--level", name, *edits)[name]
        return {piece for found in level["findings"] if found["code"] == "dominant" for piece in found["pieces"]}

    def test_the_best_strategy_wins_every_level_and_the_longest_with_a_stall(self):
        for name, level in self.levels().items():
            with self.subTest(name):
                self.assertGreaterEqual(level["best"]["win_rate"]["estimate"], 0.95)
                self.assertTrue(name != "gallery" or "stall" in level["best"]["pieces"])

    def test_a_broken_path_is_named(self):
        for path, edit in BROKEN.items():
            with self.subTest(path):
                self.assertIn(path, self.dominant("duck_pond", edit))

    def test_a_broken_tier_that_takes_nearly_all_of_a_levels_gold_is_named(self):
        self.assertIn("spout", self.dominant("yard", BROKEN["spout"]))
