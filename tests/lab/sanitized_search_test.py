"""One whole search of each ruleset, for the sanitizers, under which the tests of what a search finds are too slow."""

import os
import unittest

from program import ProgramTest


@unittest.skipUnless(os.environ.get("SANDTABLE_SANITIZE"), "other tests cover it")
class Search(ProgramTest):
    def test_each_starter_has_a_best_strategy(self):
        for ruleset in ("defense", "cards", "tactics"):
            with self.subTest(ruleset):
                self.call("init", ruleset, ruleset)
                levels = self.answer("playtest", ruleset, "--games", 4, "--jobs", 1)["levels"]
                self.assertTrue(any("best" in level for level in levels.values()))
