"""The end of the range in which a margin is looked for is not reported as a measurement."""

import json

from program import COIN, ProgramTest, repetitive


def lane(damage):
    """One arrow meets one rat of 51 health, so the margin is damage / 51."""
    return COIN.replace("min: 1, max: 100", f"min: {damage}, max: {damage}")


def duel(damage, health=100):
    """The knight has one blow before it is killed, so the margin is damage / health."""

    def fighter(name, points, blow, initiative):
        strike = {"id": name, "trigger": "activate", "cost": 10, "target": "chosen", "do": [{"damage": blow}]}
        return {"health": points, "actor": {"initiative": initiative}, "abilities": [strike]}

    units = [{"template": "knight", "at": [0, 0], "seat": 0}, {"template": "ogre", "at": [1, 0], "seat": 1}]
    return json.dumps(
        {
            "ruleset": "tactics",
            "templates": {"knight": fighter("sword", 5, damage, 5), "ogre": fighter("club", health, 5, 0)},
            "levels": {"toss": {"grid": {"rows": [".."]}, "units": units}},
        }
    )


@repetitive
class MarginRange(ProgramTest):
    def level(self, game):
        self.write("game.yaml", game)
        return self.answer("playtest", "game.yaml", "--games", 20)["levels"]["toss"]

    def printed(self):
        return self.call("playtest", "game.yaml", "--games", 20)[0]

    def test_a_level_that_nothing_wins_has_no_margin(self):
        for game, most in ((lane(0), 32), (duel(0), 16)):
            with self.subTest(most):
                level = self.level(game)
                best = level["best"]
                self.assertEqual((best["margin"]["estimate"], best["margin"]["low"]), (0, 0))
                self.assertAlmostEqual(best["margin"]["high"] * most, 1, delta=0.06)
                self.assertEqual(best["margin_below"], 1 / most)
                self.assertNotIn("worth", level)
                self.assertIn(f"margin <1/{most}", self.printed())

    def test_a_margin_past_the_ceiling_is_only_known_to_be_that(self):
        for game, most in ((lane(5100), 32), (duel(10000), 16)):
            with self.subTest(most):
                best = self.level(game)["best"]
                self.assertEqual([best["margin"]["estimate"], best["margin"]["high"], best["margin_above"]], [most] * 3)
                self.assertIn(f"margin >{most}", self.printed())

    def test_a_margin_just_inside_the_range_is_measured(self):
        for game, margin in ((lane(2), 2 / 51), (lane(1500), 1500 / 51), (duel(66, 1000), 0.066), (duel(1500), 15)):
            with self.subTest(margin):
                best = self.level(game)["best"]
                self.assertAlmostEqual(best["margin"]["estimate"] / margin, 1, delta=0.15)
                self.assertFalse(best.keys() & {"margin_below", "margin_above"})

    def test_the_worth_of_the_only_weapon_is_a_lower_bound(self):
        for game, piece in ((lane(102), "archer"), (duel(200), "sword")):
            with self.subTest(piece):
                self.assertEqual(self.level(game)["worth"][piece]["bound"], "at_least")
                self.assertIn(f"{piece}, at least", self.printed())

    def test_margins_of_100_and_50_are_not_called_the_same(self):
        self.write("game.yaml", lane(5100))
        change = ("--change", "templates.rat.health.max=102", "--metric", "margin", "--bot", "greedy")
        level = self.answer("compare", "game.yaml", *change)["levels"]["toss"]
        self.assertEqual((level["verdict"], level["changed"]["margin_above"]), ("inconclusive", 32))
        self.assertIn(">32 → >32", self.call("compare", "game.yaml", *change)[0])

    def test_a_sweep_shows_no_floor(self):
        self.write("game.yaml", lane(0))
        vary = ("--vary", "templates.rat.health.max=50..200", "--points", 2, "--metric", "margin", "--bot", "greedy")
        (curve,) = self.answer("sweep", "game.yaml", *vary, "--games", 4)["levels"]["toss"]["curves"]
        self.assertEqual([point["value"]["estimate"] for point in curve["points"]], [0, 0])
