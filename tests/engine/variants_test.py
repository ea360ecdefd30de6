"""Variants and edits from the command line, on the starter game."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

STARTER = Path("src/rulesets/defense/starter/game.yaml").read_text(encoding="utf-8")


class Variants(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_program(self, variants, verb, *options):
        (self.folder / "game.yaml").write_text(f"{STARTER}\nvariants: {variants}\n", encoding="utf-8")
        return subprocess.run([os.environ["SANDTABLE"], verb, self.folder, *options], capture_output=True, text=True)

    def test_check_tries_variants_that_are_not_applied(self):
        variants = "{fine: [], typo: ['templates.raidr.health.max=1'], steep: ['templates.*.armor.physical*=90000000']}"
        self.assertEqual(self.run_program(variants, "run", "--ticks", "1").returncode, 0)
        done = self.run_program(variants, "check")
        self.assertEqual(done.returncode, 2)
        self.assertRegex(done.stderr, r'game.yaml:\d+:29: error: variants.typo\[0\]: .* did you mean "raider"')
        self.assertRegex(done.stderr, r"error: templates.brute.armor.physical: 45000000 is out of bounds")

    def test_a_variant_may_build_on_an_earlier_one(self):
        variants = "{first: ['templates.imp={base: raider}'], second: ['templates.imp.health.max*=2']}"
        self.assertEqual(self.run_program(variants, "check").returncode, 0)

    def test_an_edit_of_a_cost_means_the_same_for_a_number_and_a_map(self):
        mixed = ["--set=resources={wood: 0}", "--set=templates.mage.tower.cost={gold: 90, wood: 3}"]
        for edit, archer, mage in (
            ("*.tower.cost*=1.51", 91, {"gold": 136, "wood": 3}),
            ("*.tower.cost.gold+=1", 61, {"gold": 91, "wood": 3}),
            ("*.tower.cost.wood*=1.5", 60, {"gold": 90, "wood": 5}),
            ("*.tower.cost.**=1.5", 90, {"gold": 135, "wood": 5}),
            ("archer.tower.cost.wood=2", {"gold": 60, "wood": 2}, {"gold": 90, "wood": 3}),
            ("mage.tower.cost=5", 60, 5),
        ):
            done = self.run_program("{}", "bake", *mixed, f"--set=templates.{edit}")
            self.assertEqual(done.returncode, 0, done.stderr)
            templates = json.loads(done.stdout)["templates"]
            self.assertEqual([templates[name]["tower"]["cost"] for name in ("archer", "mage")], [archer, mage], edit)

    def test_a_baked_variant_has_the_hash_of_the_same_edit(self):
        variants = "{hard: ['templates.*.health.max*=2']}"
        self.run_program(variants, "bake", "--variant", "hard", "-o", self.folder / "pack.json")
        baked = subprocess.run(
            [os.environ["SANDTABLE"], "run", self.folder / "pack.json", "--ticks=0", "--json"], capture_output=True
        )
        edits = ["--set=templates.raider.health.max=28", "--set=templates.brute.health=96"]
        by_hand = self.run_program("{}", "run", "--ticks=0", "--json", *edits)
        self.assertEqual(json.loads(baked.stdout), json.loads(by_hand.stdout))
