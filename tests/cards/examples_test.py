"""The example card games show the whole ruleset, and are fair."""

import json
import unittest
from collections import defaultdict

from card_games import EXAMPLE, answer, output, pack_of

STATUSES = """
    add_attack add_health add_cost stealth invincible shell protection protected flying armor spell_immune
    deathtouch fury intimidate trample lifesteal silenced paralysed poisoned sleep
"""

# The part of speech of what stands under each key.
PARTS = {"trigger": "trigger", "target": "target", "pick": "pick", "do": "effect", "type": "type"}
PARTS |= dict.fromkeys(["if", "where", "not", "any", "all", "triggerer", "bots_only"], "condition")


def words_in(value):
    if isinstance(value, list):
        return [word for item in value for word in words_in(item)]
    return list(value) if isinstance(value, dict) else [value]


def collect(value, used):
    for item in value if isinstance(value, list) else []:
        collect(item, used)
    for key, item in value.items() if isinstance(value, dict) else []:
        if key in PARTS:
            used[PARTS[key]].update(words_in(item))
        if key in ("status", "statuses"):
            grants = item if isinstance(item, list) else [item]
            used["status"].update(grant.get("id") if isinstance(grant, dict) else grant for grant in grants)
        if key == "conditions":
            used["condition"].update(words_in(list(item.values())))
        used["key"].add(key)
        collect(item, used)
    return used


def words_of(schema):
    choices = schema["anyOf"]
    return {c["const"] for c in choices if "const" in c} | {key for c in choices for key in c.get("properties", {})}


class Ebbtide(unittest.TestCase):
    def test_it_has_sixty_cards_in_four_decks(self):
        decks = pack_of(EXAMPLE)["decks"].values()
        self.assertEqual(len(decks), 4)
        self.assertGreaterEqual(len({card for deck in decks for card in deck["cards"]}), 60)

    def test_it_uses_every_status_type_and_word(self):
        used = collect(pack_of(EXAMPLE), defaultdict(set))
        self.assertEqual(set(STATUSES.split()) - used["status"], set())
        self.assertLessEqual({"hero", "spell", "artifact", "secret", "equipment"}, used["type"])
        self.assertLessEqual({"choose", "then", "chance", "repeat", "zone", "exhaust", "spell_damage"}, used["key"])
        definitions = json.loads(output("schema"))["$defs"]
        # The duel has no use for these. Fish Market, the games in tests/games and the cases have them.
        spared = {
            "trigger": {"before_heal"},
            "target": {"self", "market", "zone"},
            "pick": {"all"},
            "effect": {"win", "lose", "end", "gain", "spend", "reveal", "play", "move"},
            "condition": {"at_least", "at_most", "below", "equals", "own", "adjacent_to"},
        }
        for part in ("trigger", "condition", "target", "pick", "effect"):
            with self.subTest(part):
                self.assertEqual(words_of(definitions[f"cards.{part}"]) - used[part] - spared.get(part, set()), set())

    def test_no_deck_crushes_another_and_every_card_is_played(self):
        report = answer("playtest", EXAMPLE, "--games", 200, "--bot", "greedy")
        for deck, row in report["overall"]["tables"]["matchups"]["rows"].items():
            for rival, rate in row.items():
                if rival != deck:
                    self.assertAlmostEqual(rate["estimate"], 0.5, delta=0.15, msg=f"{deck} against {rival}")
        codes = {finding["code"] for level in report["levels"].values() for finding in level["findings"]}
        self.assertEqual(codes & {"never_played", "timeouts"}, set())


class Market(unittest.TestCase):
    def test_bots_buy_cards_and_win_with_pooled_muscle(self):
        result = answer("run", "examples/market", "--bot", "greedy", "--events")
        self.assertIn(result["state"]["outcome"], ("victory", "defeat"))
        kinds = defaultdict(list)
        for event in result["events"]:
            kinds[event["event"]].append(event)
        self.assertEqual(kinds["attack_declared"], [])
        self.assertEqual({event["ability"] for event in kinds["damaged"]}, {"shove"})
        self.assertTrue({event["template"] for event in kinds["played"]} - {"sprat", "elbow"})
