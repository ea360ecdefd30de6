"""With no hints, the search solves examples/lawn, and names an upgrade that has been broken in it."""

import json
import os
import unittest

from program import EXAMPLES, ProgramTest

BROKEN = ("--set", "templates.twin_pipsqueak.ranged.damage=12", "--set", "templates.twin_pipsqueak.tower.cost=50")


@unittest.skipUnless(os.environ.get("SANDTABLE_SLOW"), "set SANDTABLE_SLOW=1")
class Lawn(ProgramTest):
    def levels(self, *options):
        output, errors = self.start("playtest", EXAMPLES / "lawn", "--games", 40, "--json", *options).communicate()
        self.assertTrue(output, errors)
        return json.loads(output)["levels"]

    def dominant(self, level):
        return {piece for found in level["findings"] if found["code"] == "dominant" for piece in found["pieces"]}

    def test_the_best_strategy_wins_every_level_with_marigolds(self):
        for name, level in self.levels().items():
            with self.subTest(name):
                self.assertGreaterEqual(level["best"]["win_rate"]["estimate"], 0.75)
                self.assertIn("marigold", level["best"]["pieces"])
                self.assertNotIn("pipsqueak", self.dominant(level))

    def test_a_broken_upgrade_is_named(self):
        self.assertIn("pipsqueak", self.dominant(self.levels("--level", "back_lawn", *BROKEN)["back_lawn"]))
