"""Of the order of a pack's keys, only that of definitions changes a game, and then the fingerprint says so."""

import json
import random
import unittest
from pathlib import Path

import surface
from program import repetitive

SOURCES = [
    *sorted(Path("tests/games").glob("*_*.yaml")),
    *(f"examples/{name}" for name in ("lanes", "cards", "tactics")),
]
# The maps from ids to definitions, whose order a designer sees in menus and in the list of legal commands.
SECTIONS = {
    "templates",
    "levels",
    "statuses",
    "abilities",
    "conditions",
    "terrain",
    "grounds",
    "decks",
    "paths",
    "shop",
    "resources",
    "damage_kinds",
    "stats",
    "zones",
    "runs",
    "stops",
    "pools",
    "rewards",
}


def shuffled(value, chance, kept, key=None):
    """A copy in which every map is in another order, but for those under the keys in `kept`."""
    if isinstance(value, list):
        return [shuffled(item, chance, kept) for item in value]
    if not isinstance(value, dict):
        return value
    keys = list(value) if key in kept else chance.sample(list(value), len(value))
    return {name: shuffled(value[name], chance, kept, name) for name in keys}


@repetitive
class Order(unittest.TestCase):
    def play(self, pack):
        """The fingerprint, and each bot's hash after a stretch of the last level."""
        game = surface.binding().Game(pack)
        results = [game.info["fingerprint"]]
        for spec in ("random", "greedy"):
            state = game.start(game.info["levels"][-1 if spec == "random" else 0]["id"], events=False)
            bots = [game.bot(spec) for _ in range(1 if game.tick_rate else 2)]
            for _ in range(60):
                for seat, bot in enumerate(bots):
                    if state.outcome() == "playing" and (command := bot.choose(state, seat)):
                        state.send(command)
                state.step(15)
            results.append(state.hash())
        return results

    def test_only_the_order_of_definitions_counts(self):
        chance = random.Random(1)
        for source in SOURCES:
            pack = json.loads(surface.output_of(surface.PROGRAM, "bake", source))
            wanted = self.play(pack)
            with self.subTest(source):
                for _ in range(3):
                    self.assertEqual(self.play(shuffled(pack, chance, SECTIONS)), wanted)
                for section in sorted(SECTIONS & pack.keys()):
                    found = self.play({**pack, section: dict(reversed(pack[section].items()))})
                    self.assertTrue(found == wanted or found[0] != wanted[0], section)
