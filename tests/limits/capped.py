"""Runs the program under a cap on memory and processor time, on the smallest game of each ruleset."""

import json
import os
import resource
from collections.abc import Callable
from typing import Any

from program import ProgramTest

Json = Any
MIB = 1 << 20
RULESETS = ("defense", "cards", "tactics")
SMALLEST = {
    "defense": """{"templates": {"it": {"health": {"max": 5}, "motion": {"speed": 1}}},
        "levels": {"one": {"paths": {"road": {"points": [[0, 0], [9, 0]]}},
                           "waves": [{"groups": [{"spawns": [{"template": "it", "interval": 0}]}]}]}}}""",
    "cards": """{"templates": {"it": {"health": 5}},
        "levels": {"one": {"position": [{"board": ["it"]}, {}]}}}""",
    "tactics": """{"templates": {"it": {"health": {"max": 5}, "actor": {}}},
        "levels": {"one": {"grid": {"rows": ["...."]},
            "units": [{"template": "it", "seat": 0, "at": [0, 0]}, {"template": "it", "seat": 1, "at": [3, 0]}]}}}""",
}


def smallest(ruleset: str) -> Json:
    """It has the template `it` and the level `one`."""
    return {"format": 1, "ruleset": ruleset, **json.loads(SMALLEST[ruleset])}


def edited(ruleset: str, edit: Callable[[Any], Json], value: float) -> Json:
    def merge(old: Json, new: Json) -> Json:
        if not isinstance(old, dict) or not isinstance(new, dict):
            return new
        return old | {key: merge(old.get(key), item) for key, item in new.items()}

    return merge(smallest(ruleset), edit(value))


def template(**fields: Json) -> Json:
    return {"templates": {"it": fields}}


def level(**fields: Json) -> Json:
    return {"levels": {"one": fields}}


def tower(**ranged: Json) -> Json:
    return {"templates": {"bow": {"tower": {}, "ranged": {"range": 1, "cooldown": 1, "damage": 1} | ranged}}}


class CappedTest(ProgramTest):
    seconds, memory, ticks = 10, 512 * MIB, 3

    def cap(self) -> None:
        if not os.environ.get("SANDTABLE_SANITIZE"):  # which takes terabytes of addresses, and its time
            resource.setrlimit(resource.RLIMIT_CPU, (self.seconds, self.seconds))
            resource.setrlimit(resource.RLIMIT_AS, (self.memory, self.memory))

    def run_game(self, game: Json, *arguments: object, status: int = 0) -> tuple[str, str]:
        """`game` is a pack, or the name of a file that is already written."""
        if not isinstance(game, str):
            self.write("game.json", json.dumps(game))
        name = game if isinstance(game, str) else "game.json"
        printed: tuple[str, str] = self.call("run", name, *arguments, status=status, preexec_fn=self.cap)
        return printed

    def assert_limit(self, make: Callable[[Any], Json], limit: float, named: str, *arguments: object) -> None:
        """The game plays at the limit, and one more is refused with a message that names it."""
        self.run_game(make(limit), "--ticks", self.ticks, *arguments)
        beyond = make(limit + (1 if limit > 0 else -1))
        self.assertIn(named, self.run_game(beyond, "--ticks", self.ticks, *arguments, status=2)[1].replace(",", ""))
