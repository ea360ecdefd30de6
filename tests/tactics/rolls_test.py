"""Rolls and timers come out as written, over many tries."""

import math
import random
from collections import Counter
from fractions import Fraction

from playing import TacticsTest, game, unit

UNITS = [unit("knight", [0, 0], 0), unit("wall", [1, 0])]


class WrittenNumbers(TacticsTest):
    def damage_dealt(self, ability, script, wall=None):
        knight = {"health": 40, "actor": {}, "abilities": [{"target": "neighbours"} | ability]}
        content = game([".."], UNITS, {"knight": knight, "wall": {"health": 10**6} | (wall or {})})
        return [event["value"] for event in self.play(content, script)[1] if event["event"] == "damaged"]

    def test_each_whole_number_is_rolled_equally(self):
        """1,000 rolls. Each count is 250 with a deviation of 13.7, and four deviations are allowed."""
        for low, high in ((1, 4), (0.5, 3.5)):
            flurry = {
                "id": "flurry",
                "trigger": "activate",
                "repeat": 1000,
                "do": [{"damage": {"min": low, "max": high}}],
            }
            counts = Counter(self.damage_dealt(flurry, [{"do": "use", "ability": "flurry"}]))
            self.assertEqual(sorted(counts), [1, 2, 3, 4])
            self.assertTrue(all(195 < count < 305 for count in counts.values()), counts)

    def test_damage_over_time_keeps_its_rate_for_any_cooldown_amount_and_armour(self):
        rounds, dice = 100, random.Random(1)
        for _ in range(15):
            cooldown, amount = Fraction(dice.randint(100, 900), 100), Fraction(dice.randint(1, 300), 100)
            armor = Fraction(dice.randint(0, 90), 100)
            aura = {"trigger": "round", "cooldown": float(cooldown), "do": [{"damage": float(amount)}]}
            dealt = self.damage_dealt(
                aura, [{"do": "end_turn"}] * (rounds // 10), {"armor": {"physical": float(armor)}}
            )
            pulses = sum(math.ceil(k * cooldown) < rounds for k in range(rounds))
            self.assertEqual(sum(dealt), math.floor(pulses * amount * (1 - armor)), aura)
