"""The report on a run: its tables against worked odds, and what is planted in examples/climb."""

import os
import shutil
import unittest

from program import EXAMPLES, ProgramTest, repetitive

# Only the key beats the gate, and each run is offered one of four rewards. So a run is won exactly when it is
# offered the key: its effect is 100 points, and that of each other reward is a third of that, the other way.
GATE = """\
format: 1
ruleset: cards
rules: {empty_deck: reshuffle}
templates:
  stone: {type: spell, cost: 9}
  twig: {base: stone}
  leaf: {base: stone}
  moss: {base: stone}
  key: {type: spell, abilities: [{trigger: play, target: chosen, where: [enemy], do: [destroy]}]}
  gate: {health: 5, intents: [{target: opponent, do: [{damage: 50}]}]}
decks: {one: {cards: {stone: 1}}}
levels:
  door: {seats: [one, {scripted: true, board: [gate]}]}
stops:
  path: {offers: [{rewards: [twig, leaf, moss, key], count: 1, required: true}]}
  end: door
runs:
  walk: {health: 10, start: {add: [stone]}, floors: [path, end]}
"""

PLANTS = """\
templates:
  thunderclap: {type: spell, abilities: [{trigger: play, target: board, where: [enemy], do: [{damage: 300}]}]}
statuses:
  lifebelt: {abilities: [{trigger: turn_start, do: [{heal: 60}]}]}
"""


# Neither wins a battle by itself.
MILDER_PLANTS = """\
templates:
  thunderclap: {type: spell, cost: 1, abilities: [{trigger: play, target: board, where: [enemy], do: [{damage: 45}]}]}
statuses:
  lifebelt: {abilities: [{trigger: turn_start, if: [own_turn], do: [{heal: 12}]}]}
"""


def column(level, table, key):
    return {name: row[key] for name, row in level["tables"][table]["rows"].items()}


def judged_rewards(level):
    return {(found["code"], found["subject"]) for found in level["findings"] if found["code"].endswith("_reward")}


class Report(ProgramTest):
    def level(self, game, games):
        arguments = ("--bot", "greedy", "--games", str(games), "--jobs", "1", "--set", "goals=null")
        (level,) = self.answer("playtest", game, *arguments)["levels"].values()
        return level

    def test_a_price_that_can_never_be_paid_or_asked_is_warned_of(self):
        self.write("gate.yaml", GATE + "resources: {coins: {}}\nrewards: {bribe: {add: [key], price: {coins: 3}}}\n")

        def warnings(*edits):
            return self.call("check", "gate.yaml", *(part for edit in edits for part in ("--set", edit)))[1]

        shop, pay = "stops.path.sells=[{rewards: [bribe]}]", "runs.walk.start.gain={coins: 3}"
        self.assertIn("nothing puts that resource in the purse", warnings(shop))
        self.assertIn("paid only in a shop", warnings("stops.path.offers[0].rewards+=bribe"))
        self.assertNotIn("bribe", warnings(shop, pay))
        self.assertNotIn("bribe", warnings(shop, "runs.walk.carry=[coins]"))

    def test_a_run_is_printed_within_the_terminal(self):
        text = self.call("run", EXAMPLES / "climb", "--bot", "greedy")[0]
        self.assertLessEqual(max(map(len, text.splitlines())), 80)
        self.assertIn("members [", text)
        self.assertNotIn("rules_text", text)

    def test_deaths_and_effects_are_those_that_the_odds_give(self):
        self.write("gate.yaml", GATE)
        level = self.level("gate.yaml", 400)
        defeats = level["outcomes"]["defeat"]
        self.assertAlmostEqual(defeats, 300, delta=30)
        self.assertEqual(column(level, "floors", "deaths"), {"1": 0, "2": defeats})
        self.assertEqual(column(level, "battles", "deaths"), {"door": defeats})
        self.assertEqual(column(level, "enemies", "deaths"), {"gate": defeats})
        self.assertEqual(set(column(level, "rewards", "pick_rate").values()), {1})
        effects = column(level, "rewards", "effect")
        self.assertEqual(effects.pop("key")["estimate"], 1)
        self.assertEqual(len(effects), 3)
        for effect in effects.values():
            self.assertLess(effect["low"], -1 / 3)
            self.assertGreater(effect["high"], -1 / 3)
        self.assertEqual(judged_rewards(level), {("dominant_reward", "key")})

    def test_the_terminal_speaks_of_a_run_and_of_no_rival_seat(self):
        self.write("gate.yaml", GATE)
        self.assertIn("with 1 run", self.call("check", "gate.yaml")[0])
        playtest = ("playtest", "gate.yaml", "--bot", "greedy", "--games", "4")
        self.assertNotIn("wins by seat", self.call(*playtest)[0])
        self.assertIn("wins by seat", self.call(*playtest, "--set", "runs=null")[0])

    def test_a_tuning_sees_what_a_reward_is_worth_in_a_run_that_is_always_won(self):
        """There is time for one blow at a gate of 10 health: 20 from a stone, or 100 from the key if it costs 1."""
        self.write("gate.yaml", GATE.replace("count: 1", "count: 2"))
        blow = "abilities=[{{trigger: play, target: chosen, where: [enemy], do: [{{damage: {}}}]}}]".format
        edits = ["gate.health=10", f"stone.{blow(20)}", "stone.cost=1", f"key.{blow(100)}", "key.cost=1"]
        easy = ("gate.yaml", "--bot", "greedy", "--games", "100", *(f"--set=templates.{edit}" for edit in edits))
        self.assertEqual(self.answer("playtest", *easy)["levels"]["walk"]["win_rate"]["estimate"], 1)
        found = self.answer("tune", *easy, "--vary", "templates.key.cost=1..3", "--target", "key.worth=1.1")
        worth = found["levels"]["walk"]["targets"]["key.worth"]
        self.assertAlmostEqual(worth["before"]["estimate"], 5, delta=0.6)
        self.assertEqual((found["best"], found["reached"]), ({"templates.key.cost": 2}, True))
        self.assertIn(
            "ratio", self.refusal("tune", *easy, "--vary", "templates.key.cost=1..3", "--target", "key.worth=0")
        )

    def test_a_strategy_names_a_relic_and_reads_the_battle(self):
        strategy = "strategies: {s: {take: [thorn], play: [{piece: jab, if: [{above: [health, 3]}]}]}}\n"
        self.write("game.yaml", (EXAMPLES.parent / "tests/games/run_cards.yaml").read_text() + strategy)
        report = self.answer("playtest", "game.yaml", "--level", "chain", "--bot", "greedy:strategy=s", "--games", "8")
        self.assertEqual(column(report["levels"]["chain"], "rewards", "pick_rate")["thorn"], 1)

    def plant_in_climb(self, plants):
        shutil.copytree(EXAMPLES / "climb", self.folder / "climb")
        self.write("climb/plants.yaml", plants)
        self.write("climb/game.yaml", self.read("climb/game.yaml").replace("include: [", "include: [plants.yaml, "))
        pools = self.read("climb/run.yaml").replace("[clapper,", "[thunderclap, clapper,")
        self.write("climb/run.yaml", pools.replace("[oilskin,", "[lifebelt, oilskin,"))

    @repetitive
    def test_a_broken_card_and_a_broken_relic_are_flagged_and_nothing_else(self):
        self.plant_in_climb(PLANTS)
        found = judged_rewards(self.level("climb", 2000))
        self.assertEqual(found, {("dominant_reward", "thunderclap"), ("dominant_reward", "lifebelt")})

    @unittest.skipUnless(os.environ.get("SANDTABLE_SLOW"), "set SANDTABLE_SLOW=1")
    def test_a_plain_playtest_flags_milder_ones(self):
        self.plant_in_climb(MILDER_PLANTS)
        level = self.answer("playtest", "climb", "--set", "goals=null")["levels"]["climb"]
        praise = ("dominant", "dominant_reward", "strong_card")
        self.assertEqual(
            {found["subject"] for found in level["findings"] if found["code"] in praise}, {"thunderclap", "lifebelt"}
        )


if __name__ == "__main__":
    unittest.main()
