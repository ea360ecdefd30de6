"""The same declarations mean the same in every ruleset, and mistakes in them are named."""

import copy
import json

from program import ProgramTest

DECLARED = {
    "format": 1,
    "resources": {"amber": {"start": 5, "max": 9}},
    "damage_kinds": {"rot": {}, "blight": {"armor": "rot", "share": 0.5}, "doom": {"armor": "none"}},
    "stats": {"dread": {"start": 2, "min": 1, "max": 6}},
    "statuses": {
        "bark": {"modify": [{"stat": "rot_armor", "add": 0.25}, {"stat": "dread", "add": 100}]},
        "ward": {"shield": {"amount": 7, "kinds": ["rot"]}},
    },
}
STUMP = {"health": 100, "armor": {"rot": 0.5}}
USE = {"do": "use", "ability": "rite"}

# In each game seat 0 can use the ability `rite` on an enemy `stump`.
GAMES = {
    "defense": {
        "templates": {"stump": STUMP | {"motion": 0}},
        "levels": {
            "wood": {
                "paths": {"p": {"points": [[0, 0], [9, 0]]}},
                "waves": [{"groups": [{"spawns": [{"template": "stump", "interval": 0}]}]}],
            }
        },
    },
    "cards": {"templates": {"stump": STUMP}, "levels": {"wood": {"position": [{}, {"board": ["stump"]}]}}},
    "tactics": {
        "templates": {"stump": STUMP | {"actor": {}}, "druid": {"health": 9, "actor": {"initiative": 1}}},
        "levels": {
            "wood": {
                "grid": {"rows": [".."]},
                "units": [
                    {"template": "druid", "seat": 0, "at": [0, 0]},
                    {"template": "stump", "seat": 1, "at": [1, 0]},
                ],
            }
        },
    },
}


def game_with(ruleset, rite):
    game = copy.deepcopy({"ruleset": ruleset} | DECLARED | GAMES[ruleset])
    rite = {"id": "rite", "trigger": "activate"} | rite
    if rite.get("target") == "STUMP":
        rite |= {"target": "board" if ruleset == "cards" else "all", "where": [{"template": "stump"}]}
    if ruleset == "cards":
        game["rules"] = {"actions": [rite]}
    else:
        (game["levels"]["wood"] if ruleset == "defense" else game["templates"]["druid"])["abilities"] = [rite]
    return game


def on_stump(*effects):
    return {"target": "STUMP", "do": list(effects)}


def damage(kind, amount, **more):
    return {"damage": {"kind": kind, "amount": amount, **more}}


def amber(amount):
    return {"state": {"resources": [{"amber": amount}]}}


def stump(**members):
    return {"entities": {"stump": members}}


def outcome(result):
    return {"state": {"outcome": result}}


# A name, the ability, a patch of the game, and what holds after one use.
CASES = [
    ("a cost is paid", {"cost": {"amber": 2}, "do": [{"signal": "x"}]}, {}, amber(3)),
    (
        "a cost is refused",
        {"cost": {"amber": 6}, "do": ["win"]},
        {},
        {"events": {"rejected": [{"reason": "insufficient_resource"}]}},
    ),
    (
        "a gain stops at the most",
        {"do": [{"gain": {"amber": 7}}]},
        {},
        amber(9) | {"events": {"resource_changed": [{"value": 4}]}},
    ),
    ("spending stops at 0", {"do": [{"spend": {"amber": 7}}]}, {}, amber(0)),
    ("a resource is read and set", {"do": [{"set": {"amber": {"sub": ["amber", 1]}}}]}, {}, amber(4)),
    (
        "a level gives its own start",
        {"do": [{"gain": {"amber": 1}}]},
        {"levels": {"wood": {"resources": {"amber": 1}}}},
        amber(2),
    ),
    ("a kind meets its armour", on_stump(damage("rot", 20)), {}, stump(health=90)),
    ("or a share of another's", on_stump(damage("blight", 20)), {}, stump(health=85)),
    ("or none", on_stump(damage("doom", 20), damage("physical", 4)), {}, stump(health=76)),
    ("piercing lowers it", on_stump(damage("rot", 20, pierce=0.25)), {}, stump(health=85)),
    (
        "a weakness adds",
        on_stump(damage("rot", 20, pierce=1)),
        {"templates": {"stump": {"armor": {"rot": -0.5}}}},
        stump(health=70),
    ),
    ("a status changes it", on_stump({"status": "bark"}, damage("rot", 20)), {}, stump(health=95, stats={"dread": 6})),
    (
        "a shield takes its kinds",
        on_stump({"status": "ward"}, damage("doom", 5), damage("rot", 20)),
        {},
        stump(health=92),
    ),
    ("immunity", on_stump(damage("doom", 20)), {"templates": {"stump": {"immune": ["doom"]}}}, stump(health=100)),
    (
        "a game's own kind comes first",
        on_stump(damage("pure", 20)),
        {"damage_kinds": {"pure": {"armor": "rot"}}},
        stump(health=90),
    ),
    ("a stat has its start", on_stump(damage("doom", "target.dread")), {}, stump(health=98)),
    (
        "or its template's",
        on_stump(damage("doom", "target.dread")),
        {"templates": {"stump": {"stats": {"dread": 5}}}},
        stump(health=95),
    ),
    ("and its bounds", on_stump({"add": {"dread": -9}}, {"add": {"dread": 2}}), {}, stump(stats={"dread": 3})),
    ("the effect win", {"do": ["win"]}, {}, outcome("victory")),
    ("the effect lose", {"do": ["lose"]}, {}, outcome("defeat")),
    ("an enemy that loses", on_stump("lose"), {}, outcome("victory")),
    ("to win and lose at once is to lose", {"do": ["win", "lose"]}, {}, outcome("defeat")),
    ("a way to win", {"do": [{"gain": {"amber": 1}}]}, {"win": {"if": {"above": ["amber", 5]}}}, outcome("victory")),
    ("a way to lose", {"do": [{"spend": {"amber": 5}}]}, {"lose": {"if": {"equals": ["amber", 0]}}}, outcome("defeat")),
    ("the highest score", {"do": [{"gain": {"amber": 1}}, "end"]}, {"score": "amber"}, outcome("victory")),
    ("a score is read", on_stump(damage("doom", "score")), {"score": {"mul": ["amber", 3]}}, stump(health=85)),
    (
        "a game's own `score` comes first",
        on_stump({"add": {"score": 4}}, damage("doom", "target.score")),
        {"score": 9},
        stump(health=96),
    ),
    (
        "a chance that reads the target",
        on_stump(damage("doom", 3)) | {"chance": {"div": ["target.max_health", 100]}},
        {},
        stump(health=97),
    ),
]


class Model(ProgramTest):
    def test_the_same_words_mean_the_same(self):
        for ruleset in GAMES:
            cases = []
            for name, rite, patch, expect in CASES:
                expect = copy.deepcopy(expect)
                wallets = expect.get("state", {}).get("resources")
                if wallets:
                    wallets[1:] = [] if ruleset == "defense" else [{}]
                case = {
                    "name": name,
                    "with": merged(game_with(ruleset, rite), patch),
                    "script": [USE],
                    "expect": expect,
                }
                if ruleset == "defense":
                    case |= {"script": [{"do": "call_wave"}, USE | {"tick": 5}], "ticks": 10}
                cases.append(case)
            self.write(
                "cases.json", json.dumps({"game": {"ruleset": ruleset} | DECLARED | GAMES[ruleset], "cases": cases})
            )
            with self.subTest(ruleset):
                self.assertEqual(self.answer("test", "cases.json")["passed"], len(CASES))

    def test_mistakes(self):
        self.write("game.json", json.dumps(game_with("tactics", {"do": ["win"]})))
        rite = "templates.druid.abilities.rite"
        for edit, message in {
            f"{rite}.cost={{ambre: 2}}": 'did you mean "amber"?',
            f"{rite}.cost={{amber: -2}}": "must be at least 0",
            f"{rite}.cost={{amber: 0.5}}": "expected a whole number",
            f"{rite}.do=[{{gain: {{wood: 1}}}}]": 'there is no "wood" in resources',
            f"{rite}.do=[{{damage: {{kind: fire, amount: 1}}}}]": "declare it in `damage_kinds`",
            "templates.stump.armor.rott=0.5": 'did you mean "rot"?',
            "templates.stump.armor.doom=0.5": '"doom" has no armour of its own',
            "templates.stump.stats={amber: 1}": '"amber" is a resource',
            "templates.stump.stats={dread: 7}": "is outside the `min` and `max`",
            "statuses.bark.modify=[{stat: amber, add: 1}]": '"amber" cannot be modified',
            "damage_kinds.rot.armor=doom": "has no armour of its own",
            "resources.health={}": 'cannot be called "health"',
            "stats.amber={}": '"amber" is a resource too',
            "resources.amber.start=10": "`start` is above `max`",
            "resources.amber={income: 1, refill: 2}": "not both",
            "resources.points={start: 3}": '"points" takes no `start`',
            "levels.wood.resources={amber: [1, 10]}": "is above the `max`",
            "levels.wood.win={at_least: [amber, 3]}": "`if`",
            "resources={" + ", ".join(f"r{n}: 0" for n in range(16)) + "}": "at most 16 resources",
        }.items():
            with self.subTest(edit):
                self.assertIn(message, self.refusal("check", "game.json", "--set", edit).replace('"if"', "`if`"))

    def test_fractions_of_income_add_up(self):
        game = merged(
            game_with("tactics", {"do": ["win"]}), {"resources": {"amber": {"start": 0, "income": 0.3, "max": None}}}
        )
        # Two goes make a turn, and income comes as each turn starts: 0.3 x 10 in all.
        cases = [
            {"script": [{"do": "end_turn"}] * 2 * (turn - 1), "expect": {"state": {"resources": [{"amber": held}] * 2}}}
            for turn, held in ((3, 0), (4, 1), (9, 2), (10, 3))
        ]
        self.write("cases.json", json.dumps({"game": game, "cases": cases}))
        self.assertEqual(self.answer("test", "cases.json")["passed"], 4)


def merged(base, patch):
    if not isinstance(base, dict) or not isinstance(patch, dict):
        return patch
    return base | {key: merged(base.get(key), value) for key, value in patch.items()}
