"""The queries `forecast`, `threats` and `reachable`, against odds worked from the rules and against real games."""

import collections
import math
import os
import sys
import unittest
from pathlib import Path

from playing import game, unit
from program import repetitive

os.environ["SANDTABLE_LIBRARY"] = str(Path(os.environ.get("SANDTABLE_BUILD", "build"), "libsandtable.so").resolve())
sys.path.insert(0, "bindings/python")

AIMED = {"trigger": "activate", "target": "chosen"}
SWORD = AIMED | {"id": "sword", "fight": {"strikes": 2, "accuracy": 0.8}, "do": [{"damage": 5}]}
CLUB = AIMED | {"id": "club", "fight": {"strikes": 1, "accuracy": 0.25}, "do": [{"damage": 3}]}
ATTACK = {"ability": "sword", "target": 2}


def load(content):
    import sandtable  # it loads the library, which a sanitizer's build would not allow

    return sandtable.Game(content)


def duel(own=SWORD, other=CLUB, rows=("....",), at=(1, 0)):
    """The orc has 10 health and 30% evasion, so the sword hits half the time."""
    templates = {
        "knight": {"health": 20, "actor": {"moves": 2}, "abilities": [own]},
        "orc": {"health": 10, "evasion": 0.3, "actor": {"moves": 1, "zone_of_control": True}, "abilities": [other]},
    }
    content = game(list(rows), [unit("knight", [0, 0], 0), unit("orc", list(at), 1)], templates)
    content["levels"]["test"]["grid"]["neighbours"] = 4
    content["terrain"] = {"h": {"modify": [{"stat": "output", "mul": 2}]}}
    content["rules"] |= {"turns": "sides", "rounds_per_turn": 1}
    return load(content)


def healths(forecast, entity):
    listed = next(one for one in forecast["units"] if one["entity"] == entity)
    return {outcome["health"]: outcome["chance"] for outcome in listed["outcomes"]}


@repetitive
class Forecast(unittest.TestCase):
    def test_a_fight_has_the_odds_of_its_strikes(self):
        forecast = duel().start().query("forecast", ATTACK)
        self.assertTrue(forecast["exact"])
        self.assertEqual(healths(forecast, 2), {0: 0.25, 5: 0.5, 10: 0.25})
        self.assertEqual(healths(forecast, 1), {17: 0.25, 20: 0.75})
        self.assertEqual([(one["death"], one["mean_health"]) for one in forecast["units"]], [(0, 19.25), (0.25, 5)])
        expected = {"entity": 1, "strikes": 2, "ability": "sword", "hit_chance": 0.5, "damage": {"min": 5, "max": 5}}
        self.assertEqual(forecast["fight"]["attacker"], expected)

    def test_a_move_first_brings_its_terrain(self):
        """From the hill one hit kills, and the orc answers only if the first strike misses."""
        state = duel(rows=[".h.."], at=(2, 0)).start()
        self.assertEqual(state.query("forecast", ATTACK), {"reason": "invalid_target"})
        forecast = state.query("forecast", ATTACK | {"from": [1, 0]})
        self.assertEqual(healths(forecast, 2), {0: 0.75, 10: 0.25})
        self.assertEqual(healths(forecast, 1), {17: 0.125, 20: 0.875})

    def test_it_follows_dice_then_statuses_and_pushes(self):
        lucky = {"target": "victim", "where": [{"above": ["rolled", 4]}], "do": [{"status": "burning"}, {"push": 1}]}
        trick = AIMED | {"id": "sword", "do": [{"roll": 5}, {"damage": {"min": 1, "max": 2}}], "then": [lucky]}
        (orc,) = duel(trick).start().query("forecast", ATTACK)["units"]
        self.assertEqual(orc["outcomes"], [{"health": 8, "chance": 0.5}, {"health": 9, "chance": 0.5}])
        self.assertEqual(orc["statuses"], [{"id": "burning", "chance": 0.2}])
        self.assertEqual(orc["positions"], [{"at": [2, 0], "chance": 0.2}])

    def test_it_changes_nothing_and_gives_away_no_roll(self):
        first, second = (duel().start(seed=seed) for seed in (1, 2))
        before = first.hash()
        self.assertEqual(first.query("forecast", ATTACK), second.query("forecast", ATTACK))
        self.assertEqual(first.hash(), before)

    def test_too_many_outcomes_are_sampled(self):
        hail = AIMED | {"id": "sword", "repeat": 40, "do": [{"roll": 100}, {"damage": {"min": 0, "max": 1}}]}
        forecast = duel(hail).start().query("forecast", ATTACK)
        self.assertFalse(forecast["exact"])
        self.assertGreater(forecast["units"][0]["death"], 0.99)  # fewer than 10 heads of 40 has the chance 0.0003

    def test_real_fights_fall_as_forecast(self):
        wild = SWORD | {"fight": {"strikes": 3, "accuracy": 0.9, "rounds": 2}, "do": [{"damage": {"min": 1, "max": 3}}]}
        loaded, games = duel(wild, CLUB | {"fight": {"strikes": 2, "accuracy": 0.6, "first_strike": True}}), 2000
        counts = collections.Counter()
        for seed in range(1, games + 1):
            state = loaded.start(seed=seed, events=False)
            state.send({"do": "use"} | ATTACK)
            counts.update(({1: 0, 2: 0} | {entity.id: entity.health for entity in state.entities()}).items())
        forecast = loaded.start().query("forecast", ATTACK)
        odds = {(entity, health): chance for entity in (1, 2) for health, chance in healths(forecast, entity).items()}
        self.assertLessEqual(counts.keys(), odds.keys())
        for outcome, chance in odds.items():
            self.assertAlmostEqual(counts[outcome], chance * games, delta=4 * math.sqrt(chance * games) + 1)


@repetitive
class Threats(unittest.TestCase):
    def test_an_enemy_threatens_what_it_can_walk_up_to(self):
        threats = duel(rows=["....#", "....."], at=(3, 0)).start().query("threats", {"seat": 0})
        self.assertEqual([tile["at"] for tile in threats], [[1, 0], [2, 0], [3, 0], [2, 1], [3, 1], [4, 1]])
        self.assertEqual({tuple(tile["by"]) for tile in threats}, {(2,)})

    def test_what_is_announced_is_listed_and_forecast(self):
        gore = {"id": "gore", "trigger": "activate", "announced": True, "target": "tile", "do": [{"damage": 4}]}
        state = duel(other=gore).start()
        state.send({"do": "end_turn"})
        state.send({"do": "use", "ability": "gore", "at": [0, 0]})
        self.assertEqual(state.query("threats", {"seat": 0}), [{"at": [0, 0], "by": [], "announced": [2]}])
        self.assertEqual(healths(state.query("forecast"), 1), {16: 1})

    def test_reachable_says_where_a_zone_stops_a_move(self):
        tiles = duel(at=(2, 0)).start().query("reachable")
        self.assertEqual(tiles, [{"at": [1, 0], "cost": 1, "left": 0, "stops": True}])
