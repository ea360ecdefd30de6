"""Bots and strategies use upgrade paths, free places, waiting waves, offers and seats."""

import unittest

from program import answer, small_game

AREAS = [{"points": [[-9, -9], [18, 9]]}]
SIGHT = [{"any": [{"not": {"trait": "hidden"}}, {"at_least": ["self.sight", 1]}]}]


def tier(stat, cost=10, **change):
    return {"cost": cost, "modify": [{"stat": stat} | change]}


def bow(paths=None, **tower):
    ranged = {"range": 2, "damage": 2, "where": SIGHT}
    return {"stats": {"sight": 0}, "ranged": ranged, "tower": {"cost": 50, "paths": paths} | tower}


def game(templates, foe=None, steps=None, **fields):
    wave = {"groups": [{"spawns": [{"template": "foe", "count": 4}]}]}
    level = {"gold": 60, "towers": list(templates), "areas": AREAS, "waves": [wave]} | fields
    templates = templates | {"foe": {"health": 30, "motion": 1} | (foe or {}), "odd": {"traits": ["hidden"]}}
    strategies = {"plan": {"steps": steps, "avoid": ["build", "buy_tier", "call_wave"]}} if steps else None
    return small_game({"templates": templates, "levels": {"field": level}, "strategies": strategies})


def play(content, kind):
    bot = "greedy:strategy=plan" if "strategies" in content else "greedy"
    events = answer("run", content, "--bot", bot, "--ticks", "3000", "--events")["events"]
    assert not [event for event in events if event["event"] == "rejected"], events
    return [event for event in events if event["event"] == kind]


def paths_bought(content):
    return [event["path"] for event in play(content, "tier_bought")]


class Tiers(unittest.TestCase):
    def test_it_buys_the_tier_that_does_most(self):
        for strong, weak in (("a", "b"), ("b", "a")):
            paths = {strong: [tier("damage", add=4)], weak: [tier("cooldown", mul=0.9)]}
            self.assertEqual(paths_bought(game({"bow": bow(paths)})), [strong])

    def test_it_buys_sight_only_against_what_is_hidden(self):
        paths = {"eye": [tier("sight", set=1)], "edge": [tier("damage", add=1)]}
        self.assertEqual(paths_bought(game({"bow": bow(paths)})), ["edge"])
        mixed = [{"groups": [{"spawns": [{"templates": ["foe", "shade"], "count": 8}]}]}]
        content = game({"bow": bow(paths)}, waves=mixed)
        content["templates"]["shade"] = {"base": "foe", "traits": ["hidden"]}
        self.assertEqual(paths_bought(content), ["eye"])

    def test_it_looks_past_a_dull_tier_to_the_attack_that_the_next_brings(self):
        tower = bow({"edge": [tier("damage", add=1)], "gun": [5, 5]})
        tower["attacks"] = [{"range": 2, "damage": 20, "if": [{"at_least": [{"tier": "gun"}, 2]}]}]
        self.assertEqual(paths_bought(game({"bow": tower})), ["gun", "gun"])

    def test_it_builds_a_tower_for_the_tier_that_it_needs(self):
        blind = bow({"eye": [tier("sight", set=1)]}, max_tiers=[1])
        self.assertEqual(paths_bought(game({"bow": blind}, foe={"traits": ["hidden"]})), ["eye"])

    def test_steps_take_one_tower_to_the_top_and_then_the_next(self):
        steps = [{"do": "build", "template": "bow", "repeat": 2}, {"do": "buy_tier", "path": "edge", "repeat": 3}]
        content = game({"bow": bow({"edge": [tier("damage", add=4), tier("damage", add=1)]})}, steps=steps, gold=130)
        self.assertEqual([event["tier"] for event in play(content, "tier_bought")], [1, 2, 1])


class Places(unittest.TestCase):
    def test_a_bow_goes_beside_the_path_and_a_farm_out_of_its_way(self):
        farm = {"tower": {"cost": 1}, "abilities": [{"trigger": {"event": "wave_cleared"}, "do": [{"gain": 9}]}]}
        content = game({"bow": bow(), "farm": farm | {"tower": {"cost": 1, "limit": 1}}}, repeat_from=1)
        built = {event["template"]: event["position"] for event in reversed(play(content, "tower_built"))}
        self.assertTrue(1 <= abs(built["bow"][1]) <= 1.1 and 0 < built["bow"][0] < 9, built)
        self.assertTrue(abs(built["farm"][1]) > 2 or not -2 < built["farm"][0] < 11, built)


class Locks(unittest.TestCase):
    def test_it_does_not_save_for_what_is_locked(self):
        cannon = {"ranged": {"range": 3, "damage": 99}, "tower": {"cost": 10, "if": [{"at_least": ["wave", 9]}]}}
        built = play(game({"bow": bow(), "cannon": cannon}), "tower_built")
        self.assertEqual([event["template"] for event in built], ["bow"])

    def test_a_step_waits_for_a_recharge(self):
        content = game({"bow": bow(recharge=2)}, steps=[{"do": "build", "template": "bow", "repeat": 2}], gold=100)
        first, second = play(content, "tower_built")
        self.assertIn(second["tick"] - first["tick"], range(60, 70))

    def test_it_rerolls_for_a_much_better_tower(self):
        late = {"ranged": {"range": 3, "damage": 99}, "tower": {"cost": 50, "weight": "wave"}}
        early = {"tower": {"cost": 50, "weight": {"sub": [1, "wave"]}}}
        content = game({"late": late, "early": early}, offers={"count": 1, "reroll": 2})
        self.assertEqual([event["template"] for event in play(content, "tower_built")], ["late"])


class Rounds(unittest.TestCase):
    def test_it_calls_each_round_even_when_it_avoids_calling(self):
        rounds = [{"waits_for": ["clear", "call"], "groups": [{"spawns": ["foe"]}]}] * 3
        for steps in (None, [{"do": "build", "template": "bow"}]):
            self.assertEqual(len(play(game({"bow": bow()}, steps=steps, waves=rounds), "wave_cleared")), 3)


class Seats(unittest.TestCase):
    def test_each_spends_its_own_gold_on_its_own_towers(self):
        templates = {"bow": bow({"edge": [tier("damage", add=1)]}), "sling": bow({"stone": [tier("damage", add=1)]})}
        content = game(templates, seats=2, by_seat=[{"towers": ["bow"]}, {"towers": ["sling"]}])
        events = answer("run", content, "--bot", "greedy", "--ticks", "600", "--events")["events"]
        bought = {(event["seat"], event["path"]) for event in events if event["event"] == "tier_bought"}
        self.assertEqual(bought, {(0, "edge"), (1, "stone")})


class Reports(unittest.TestCase):
    def test_tiers_count_towards_their_tower_s_gold(self):
        templates = {"bow": bow({"edge": [tier("damage", 100, add=9)]}, limit=1), "sling": bow(limit=1)}
        report = answer("playtest", game(templates, gold=200), "--bot", "greedy", "--games", "2")
        shares = {
            name: row["gold_share"] for name, row in report["levels"]["field"]["tables"]["towers"]["rows"].items()
        }
        self.assertEqual(shares, {"bow": 0.75, "sling": 0.25})
