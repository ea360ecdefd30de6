"""A forecast counts every outcome up to its limits and samples past them, and `threats` gives up past its own."""

import os
import resource
import sys
import unittest
from pathlib import Path

from capped import MIB, Json, smallest
from program import repetitive

os.environ["SANDTABLE_LIBRARY"] = str(Path(os.environ.get("SANDTABLE_BUILD", "build"), "libsandtable.so").resolve())
sys.path.insert(0, "bindings/python")

slow = unittest.skipUnless(os.environ.get("SANDTABLE_SLOW"), "takes seconds")

HEALTH = 1_000_000
BLOW = {"id": "blow", "trigger": "activate", "range": 3, "target": "chosen"}


def start(game: Json) -> Json:
    import sandtable  # it loads the library, which a sanitizer's build would not allow

    return sandtable.Game(game).start()


def duel(**blow: Json) -> Json:
    game = smallest("tactics")
    game["templates"] = {"it": {"health": HEALTH, "actor": {}, "abilities": [BLOW | blow]}}
    game["templates"]["dummy"] = {"health": HEALTH, "actor": {}}
    game["levels"]["one"]["units"][1]["template"] = "dummy"
    game["rules"] = {"turns": "sides"}
    return game


def die(sides: int) -> Json:
    return [{"damage": {"min": 1, "max": sides}}]


def setUpModule() -> None:
    if not os.environ.get("SANDTABLE_SANITIZE"):
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
        resource.setrlimit(resource.RLIMIT_DATA, (1024 * MIB, 1024 * MIB))


@repetitive
class Forecasts(unittest.TestCase):
    def check(self, game: Json, is_exact: bool, mean_loss: float) -> None:
        """A thousand samples of a fair die give its mean within 8%, at four standard errors."""
        forecast = start(game).query("forecast", {"ability": "blow", "target": 2})
        self.assertEqual(forecast["exact"], is_exact)
        target = next(unit for unit in forecast["units"] if unit["entity"] == 2)
        self.assertAlmostEqual(sum(outcome["chance"] for outcome in target["outcomes"]), 1, delta=0.0001)
        self.assertAlmostEqual(HEALTH - target["mean_health"], mean_loss, delta=0.01 if is_exact else mean_loss * 0.08)

    def test_outcomes_of_one_use(self) -> None:
        for sides, is_exact in ((100_000, True), (100_001, False)):
            self.check(duel(do=die(sides)), is_exact, (1 + sides) / 2)

    def test_states_in_a_fight(self) -> None:
        """Each roll of the first strike leaves another health. The second deals 1."""
        for sides, is_exact in ((4096, True), (4097, False)):
            blows = [{"if": ["damaged"], "then": [{"damage": 1}], "else": die(sides)}]
            self.check(duel(fight={"strikes": 2}, do=blows), is_exact, (1 + sides) / 2 + 1)

    @slow
    def test_the_longest_fight(self) -> None:
        self.check(duel(fight={"strikes": 100, "rounds": 100}, do=die(99)), False, 100 * 100 * 50)

    @slow
    def test_threats(self) -> None:
        """An enemy that can shoot anywhere tries every tile from each that it can reach."""
        import sandtable

        def archers(side: int) -> Json:
            game = duel(range=1000, do=die(2))
            game["templates"]["dummy"] = {"base": "it", "actor": {"moves": 1000}}
            game["levels"]["one"]["grid"] = {"rows": ["." * side] * side}
            return start(game)

        self.assertEqual(len(archers(10).query("threats", {"seat": 0})), 100)
        with self.assertRaisesRegex(sandtable.SandtableError, "limit"):
            archers(100).query("threats", {"seat": 0})
