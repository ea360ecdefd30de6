"""A default playtest finds what was planted in games of turns, and nothing in even ones."""

import json
import os
import random
import unittest
from functools import partial

import yaml
from expectations import STRONG, WEAK, game_of, rows, wrong_verdicts
from program import ProgramTest, repetitive

slow = unittest.skipUnless(os.environ.get("SANDTABLE_SLOW"), "set SANDTABLE_SLOW=1")


def blow(damage):
    return [{"trigger": "play", "target": "opponent", "do": [{"damage": damage}]}]


def generated_run(seed, extra=None):
    """A seat with a few weak spells is offered others each turn, and races a clock."""
    draw = random.Random(seed)
    templates = {"spark": {"type": "spell", "cost": 1, "abilities": blow(1)}}
    for name in ("ash", "bolt", "coal"):
        templates[name] = {"type": "spell", "cost": 1, "traits": ["prize"], "abilities": blow(draw.randint(2, 4))}
    templates["storm"] = {"type": "spell", "cost": 1, "traits": ["prize"], "abilities": blow(12)}
    offer = {"trigger": "turn_start", "if": ["own_turn"], "target": "catalog", "where": [{"trait": "prize"}]}
    offer |= {"pick": {"ask": {"count": 1, "among": 2}}, "do": [{"create": {"zone": "discard"}}]}
    clock = {"trigger": "turn_start", "if": ["own_turn"], "target": "opponent", "do": [{"damage": 3}]}
    player = {"deck": "start", "abilities": [offer], "actions": extra or []}
    return {
        "ruleset": "cards",
        "rules": {"start_hand": 2, "draw_per_turn": 2, "mana_max": 3, "empty_deck": "reshuffle"},
        "templates": templates,
        "decks": {"start": {"cards": {"spark": 4}}, "none": {"cards": {}}},
        "levels": {
            "l": {"first": 0, "seats": [player, {"deck": "none", "health": draw.randint(30, 40), "abilities": [clock]}]}
        },
    }


def even_duel(seed):
    """Its cards differ only in a label, so that they are not known to be the same."""
    draw = random.Random(seed)
    card = {"cost": draw.randint(1, 3), "attack": draw.randint(2, 4), "health": draw.randint(1, 3)}
    templates = {f"c{index}": card | {"traits": [f"t{index}"]} for index in range(draw.randint(4, 7))}
    return {
        "ruleset": "cards",
        "rules": {"health": 10},
        "templates": templates,
        "decks": {"d": {"cards": dict.fromkeys(templates, 3)}},
        "levels": {"l": {"seats": ["d", "d"]}},
    }


# The loan deals 1 at once, and loses the game on the next turn. Four jabs win it.
SAVINGS = """
ruleset: cards
rules:
  stats: {debt: 0}
  start_hand: 1
  max_turns: 12
  abilities: [{trigger: turn_start, if: [own_turn, {above: [debt, 0]}], do: [{damage: 99}]}]
templates:
  jab: {type: spell, abilities: [{trigger: play, target: opponent, do: [{damage: 2}]}]}
decks: {jabs: {cards: {jab: 6}}, none: {cards: {}}}
levels:
  l:
    first: 0
    seats:
      - deck: jabs
        actions: [{id: loan, if: [once_per_turn], target: opponent, do: [{damage: 1}, {add: {owner.debt: 1}}]}]
      - {deck: none, health: 8}
"""


def verdicts(level):
    return {
        (found["code"], *sorted(found["pieces"]))
        for found in level["findings"]
        if found["code"] in WEAK | STRONG | {"loop"}
    }


class Turns(ProgramTest):
    def playtest(self, game, *options, level="l"):
        self.write("game.json", json.dumps(game))
        return self.answer("playtest", "game.json", "--level", level, *options)["levels"][level]

    @slow
    def test_every_plant_is_found(self):
        for row in rows("cards", "tactics"):
            with self.subTest(row["game"]):
                playtest = partial(self.playtest, level=row["level"])
                self.assertEqual(list(wrong_verdicts(row, playtest(game_of(row), "--games", 400), playtest)), [])

    @repetitive
    def test_the_report_is_the_same_on_two_threads_and_when_resumed(self):
        game = generated_run(1)
        alone = self.playtest(game, "--jobs", 1, "--out", "out")
        self.assertEqual(len(verdicts(alone) & {("strong_card", "storm"), ("dominant", "storm")}), 1)
        self.assertEqual(alone["best"]["strategy"]["buy"][0], "storm")
        self.assertEqual(self.playtest(game, "--jobs", 2), alone)
        self.assertEqual(self.playtest(game, "--out", "out", "--resume"), alone)

    @repetitive
    def test_an_ablation_spares_a_curse_and_counts_what_is_played_all_at_once(self):
        (row,) = (row for row in rows("cards") if row["game"] == "cards-curse")
        level = self.playtest(game_of(row), "--ablate", "--games", 100, level=row["level"])
        self.assertEqual(list(wrong_verdicts(row, level, None)), [])
        pieces = level["ablation"]["pieces"]
        self.assertEqual((pieces["curse"]["verdict"], pieces["penny"]["verdict"]), ("unclear", "strong"))

    @repetitive
    def test_the_default_bot_plays_by_what_it_practised(self):
        self.write("game.yaml", SAVINGS)
        rates = [
            self.answer("playtest", "game.yaml", "--bot", bot, "--games", 40)["levels"]["l"]["win_rate"]["estimate"]
            for bot in ("greedy", "planner")
        ]
        self.assertEqual(rates[0], 0)
        self.assertGreater(rates[1], 0.8)

    @slow
    def test_the_order_of_definitions_changes_no_verdict(self):
        for seed in range(2, 4):
            game = generated_run(seed)
            before = self.playtest(game)
            game["templates"] = dict(reversed(game["templates"].items()))
            after = self.playtest(game)
            self.assertEqual(*({found for found in verdicts(level) if "storm" in found} for level in (before, after)))
            self.assertAlmostEqual(before["win_rate"]["estimate"], after["win_rate"]["estimate"], delta=0.12)

    @slow
    def test_an_optional_piece_costs_at_most_ten_points(self):
        doom = {"trigger": "turn_start", "if": ["own_turn", {"above": ["debt", 1]}], "do": [{"damage": 99}]}
        trap = {
            "id": "loan",
            "if": ["once_per_turn"],
            "target": "opponent",
            "do": [{"damage": 3}, {"add": {"owner.debt": 1}}],
        }
        for seed in range(4, 8):
            with_trap = generated_run(seed, [trap])
            with_trap["rules"] |= {"stats": {"debt": 0}, "abilities": [doom]}
            rates = [
                self.playtest(game, "--bot", "planner")["win_rate"]["estimate"]
                for game in (generated_run(seed), with_trap)
            ]
            self.assertGreater(rates[0], 0.3)
            self.assertGreaterEqual(rates[1], rates[0] - 0.1)

    @slow
    def test_even_content_has_a_false_finding_in_at_most_one_report_of_twenty(self):
        false = [
            found
            for seed in range(20)
            if (found := verdicts(self.playtest(even_duel(seed), "--games", 300, "--seed", 1000 * seed + 1)))
        ]
        self.assertLessEqual(len(false), 1, false)


SHOP = """
ruleset: cards
rules:
  actions:
    - {id: buy, cost: 1, target: market, pick: {ask: 1}, do: [{send: hand}]}
templates:
  gem: {cost: 9}
  ore: {cost: 9}
  mud: {cost: 9}
  imp: {cost: 1, attack: 1}
  ox: {cost: 1, attack: 5, health: 5}
  fuse: {type: spell, abilities: [{trigger: play, target: owner, do: [{add: {lit: 1}}]}]}
  keg: {type: spell, abilities: [{trigger: play, target: opponent, do: [{damage: {mul: [3, owner.lit]}}]}]}
levels:
  shop: {position: [{mana: 3, market: [mud, ore, ore, gem, gem]}, {}]}
  race: {position: [{mana: 1, market: [ore, gem]}, {hand: [gem]}]}
  hand: {position: [{mana: 1, hand: [ox, imp]}, {}]}
  both: {position: [{hand: [keg, fuse]}, {}]}
  half: {position: [{hand: [fuse]}, {}]}
"""


class Strategies(ProgramTest):
    def first_turn(self, level, strategy, bot="greedy", *options):
        """The cards that seat 0 takes or plays."""
        self.write("game.yaml", f"{SHOP}strategies: {{s: {strategy}}}")
        events = self.answer("run", "game.yaml", "--level", level, "--bot", f"{bot}:strategy=s", "--events", *options)[
            "events"
        ]
        end = next(index for index, event in enumerate(events) if event["event"] == "turn_ended")
        return [event["template"] for event in events[:end] if event["event"] in ("played", "sent")]

    def test_any_bot_buys_down_the_list(self):
        for bot in ("greedy", "search"):
            self.assertEqual(
                self.first_turn("shop", "{buy: [{piece: gem, up_to: 1}, ore, mud]}", bot), ["gem", "ore", "ore"]
            )

    def test_it_buys_nothing_else(self):
        self.assertEqual(self.first_turn("shop", "{buy: [gem]}"), ["gem", "gem"])

    def test_a_condition_is_read_afresh_for_each_purchase(self):
        few = "{at_most: [{count: market}, 4]}"
        self.assertEqual(self.first_turn("shop", f"{{buy: [{{piece: gem, if: [{few}]}}, mud]}}"), ["mud", "gem", "gem"])

    def test_a_purchase_can_wait_for_a_rival_to_own_the_piece(self):
        self.assertEqual(self.first_turn("race", "{buy: [{piece: gem, rivals_own: 1}, ore]}"), ["gem"])
        self.assertEqual(self.first_turn("race", "{buy: [{piece: gem, rivals_own: 2}, ore]}"), ["ore"])

    def test_play_all_is_not_sent_while_it_would_play_a_held_card(self):
        together = ("--set", "rules.play_all=true")
        self.assertEqual(self.first_turn("both", "{play: [play_all]}", "greedy", *together), ["keg", "fuse"])
        for kept in ("hold", "avoid"):
            self.assertEqual(
                self.first_turn("both", f"{{play: [play_all, fuse], {kept}: [keg]}}", "greedy", *together), ["fuse"]
            )
            self.assertNotIn("keg", self.first_turn("both", f"{{{kept}: [keg]}}", "search", *together))

    def test_play_and_hold_overrule_the_bot(self):
        self.assertEqual(self.first_turn("hand", "{}"), ["ox"])
        self.assertEqual(self.first_turn("hand", "{play: [imp]}"), ["imp"])
        self.assertEqual(self.first_turn("hand", "{hold: [ox]}"), ["imp"])
        self.assertEqual(self.first_turn("hand", "{hold: [{piece: ox, from_turn: 2}]}"), ["ox"])

    def test_a_combo_is_played_whole_or_not_at_all(self):
        strategy = "{combos: [[fuse, keg]], hold: [fuse, keg]}"
        self.assertEqual(self.first_turn("both", strategy), ["fuse", "keg"])
        self.assertEqual(self.first_turn("half", strategy), [])

    def test_mistakes_are_named(self):
        for strategy, said in (
            ("{buy: [gme]}", "gem"),
            ("{combos: [fuse, keg]}", "[[fuse, keg]]"),
            ("{buy: [{piece: gem, up_to: 0}]}", "avoid"),
        ):
            self.write("game.yaml", f"{SHOP}strategies: {{s: {strategy}}}")
            self.assertIn(said, self.refusal("run", "game.yaml"))

    def test_a_recording_gives_back_its_purchases(self):
        self.first_turn("shop", "{buy: [gem]}", "greedy", "--record", "game.replay")
        made = yaml.safe_load(self.call("strategy", "game.replay")[0])["strategies"]
        self.assertEqual([strategy["buy"] for strategy in made.values()], [["gem"]])
