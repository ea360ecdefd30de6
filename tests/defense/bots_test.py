"""The greedy bot follows its own weights, and plays a game that has a second resource."""

import unittest

from program import answer, small_game


def tower(cost, damage):
    return {"tower": {"cost": cost}, "ranged": {"range": 3, "damage": damage}}


def game(templates, gold, **sections):
    level = {
        "gold": gold,
        "towers": list(templates),
        "slots": [[4, 1]],
        "waves": [{"groups": [{"spawns": [{"template": "foe", "count": 8, "interval": 3}]}]}],
    }
    foe = {"health": 40, "motion": 0.3}
    return small_game({"templates": templates | {"foe": foe}, "levels": {"field": level}} | sections)


def built(content, bot="greedy"):
    events = answer("run", content, "--bot", bot, "--ticks", "900", "--events")["events"]
    assert not [event for event in events if event["event"] == "rejected"]
    return [event["template"] for event in events if event["event"] == "tower_built"][:1]


class Weights(unittest.TestCase):
    def test_a_piece_weight_steers_a_purchase(self):
        content = game({"bow": tower(50, 6), "sling": tower(50, 2)}, 50, weights={"fond": {"pieces": {"sling": 9}}})
        self.assertEqual(built(content), ["bow"])
        self.assertEqual(built(content, "greedy:weights=fond"), ["sling"])

    def test_a_feature_weight_changes_an_estimate(self):
        # The axe deals nothing, and kills outright.
        templates = {"bow": tower(50, 2), "axe": tower(50, {"execute": True})}
        content = game(templates, 50, weights={"wary": {"features": {"execute": 0.001}}})
        self.assertEqual(built(content), ["axe"])
        self.assertEqual(built(content, "greedy:weights=wary"), ["bow"])


class Resources(unittest.TestCase):
    def test_it_does_not_save_for_a_resource_that_never_comes(self):
        templates = {"bow": tower(50, 2), "cannon": tower({"gold": 10, "iron": 1}, 30)}
        self.assertEqual(built(game(templates, 50, resources={"iron": 0})), ["bow"])
        self.assertEqual(built(game(templates, 50, resources={"iron": 1})), ["cannon"])

    def test_it_builds_once_an_income_has_paid(self):
        content = game({"pea": tower({"sun": 4}, 9)}, 0, resources={"sun": {"income": 1}})
        self.assertEqual(built(content), ["pea"])
