"""The example games meet their balance goals, and the defence ones show every mechanic."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from program import EXAMPLES, ProgramTest, repetitive

Part = dict[str, Any]

GAMES = {
    "lanes": 80,
    "maze": 40,
    "pop": 20,
    "lawn": 20,
    "cards": 20,
    "market": 200,
    "tactics": 16,
    "skirmish": 30,
}  # lanes as `make demo` plays it


def parts_of(value: Any) -> Iterator[Part]:
    """Every map in a document."""
    if isinstance(value, dict):
        yield value
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else []:
        yield from parts_of(item)


def has(part: Any, *texts: str) -> bool:
    return all(text in json.dumps(part) for text in texts)


def fires(trigger: str, *texts: str) -> Callable[[Part], bool]:
    return lambda part: part.get("trigger") == trigger and has(part, *texts)


STATUSES: dict[str, Callable[[Part], Any]] = {
    "slow": lambda status: has(status.get("modify"), '"speed"', '"sub"'),
    "stun": lambda status: status.get("stunned"),
    "disarm": lambda status: status.get("disarmed"),
    "concealment": lambda status: status.get("concealed"),
    "damage over time": lambda status: has(status.get("abilities"), '"every"', '"damage"'),
    "healing over time": lambda status: has(status.get("abilities"), '"every"', '"heal"'),
    "shields": lambda status: status.get("shield"),
}

TEMPLATES: dict[str, Callable[[Part], Any]] = {
    "auras": fires("ongoing", '"near"', '"status"'),
    "lingering zones": lambda part: set(part) == {"name", "view", "abilities"} and has(part, '"every"', '"near"'),
    "chains": lambda part: "chain" in part,
    "multi-target": lambda part: part.get("shots", 1) > 1,
    "beams": lambda part: "beam" in part,
    "knockback": lambda part: "knockback" in part,
    "teleport": lambda part: "teleport" in part,
    "execute": lambda part: part.get("execute"),
    "armour shredding": lambda part: part.get("shred"),
    "life steal": fires("hit", '"heal"', '"event.value"'),
    "thorns": fires("hurt", '"triggerer"', '"damage"'),
    "evasion": lambda part: part.get("evasion"),
    "regeneration": fires("every", '"heal"'),
    "splitting on death": fires("death", '"summon"'),
    "summons with a lifetime": lambda part: has(part.get("summon"), '"lifetime"'),
    "traps": fires("ready", '"destroy"'),
    "mine fields": fires("every", '"lane"', '"vacant"', '"summon"'),
    "companions": lambda part: "hero" in part and "barracks" in part,
    "revival": fires("death", '"revive"'),
    "raising bodies": fires("every", '"bodies"', '"summon"'),
}

LEVELS: dict[str, Callable[[Part], Any]] = {"hazards": fires("every", '"at"', '"damage"')}


class Examples(ProgramTest):
    @repetitive
    def test_every_level_has_a_goal_and_none_is_missed(self) -> None:
        for game, games in GAMES.items():
            with self.subTest(game):
                # The bots of the game's goals. Naming one leaves out the search.
                bots = {"cards": ["planner", "greedy"], "lawn": ["greedy"]}.get(game, ["planner"])
                reports = [self.answer("playtest", EXAMPLES / game, "--games", games, "--bot", bot) for bot in bots]
                judged = {goal["level"] for report in reports for goal in report["goals"]}
                self.assertEqual(judged, set(reports[0]["levels"]))

    @repetitive
    def test_the_goals_catch_a_level_made_too_hard(self) -> None:
        poor = ("--level", "sluices", "--set", "levels.sluices.gold*=0.5", "--bot", "planner")
        self.assertIn("missed", self.call("playtest", EXAMPLES / "lanes", "--games", 20, *poor, status=1)[0])

    def test_the_defence_games_show_every_mechanic(self) -> None:
        packs = [json.loads(self.call("bake", EXAMPLES / game)[0]) for game in ("lanes", "maze")]
        for section, mechanics in (("statuses", STATUSES), ("templates", TEMPLATES), ("levels", LEVELS)):
            parts = list(parts_of([list(pack[section].values()) for pack in packs]))
            self.assertEqual([name for name, shows in mechanics.items() if not any(map(shows, parts))], [])

    def test_every_status_is_given_by_something(self) -> None:
        for game in ("lanes", "maze"):
            pack = json.loads(self.call("bake", EXAMPLES / game)[0])
            given = {part["status"]["id"] for part in parts_of(pack) if isinstance(part.get("status"), dict)}
            self.assertEqual(given, set(pack["statuses"]))
