"""Games that can be made any size, for scaling.py. Each grows in one thing, and is played for as long at every size."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

Document = dict[str, Any]


@dataclass
class Job:
    game: Document
    script: list[Document] = field(default_factory=list)
    bot: str | None = "idle"  # None for a default playtest, with its search
    games: int = 1


WINDING = [[x, row * 4] for row in range(5) for x in ((0, 20), (20, 0))[row % 2]]
GROUP_SIZE = 100
SHOTS_IN_A_RING = 20
SOLDIERS_IN_A_CAMP = 10
NEAR = {"target": {"near": 3}, "where": ["enemy"]}
AURA = {"trigger": "ongoing", "target": {"near": 3}, "where": ["tower"], "do": [{"status": "keen"}]}
STATUSES = {
    "keen": {"modify": [{"stat": "output", "mul": 2}]},
    "alert": {"abilities": [{"trigger": {"event": "damaged"}, "do": [{"signal": "alarm"}]}]},  # nothing gives it
    "slow": {"modify": [{"stat": "speed", "mul": 0.9}]},
    "sick": {"abilities": [{"trigger": "every", "cooldown": 0.5, "do": [{"damage": 9}]}]},
}
PLAGUE = [{"status": {"id": name, "duration": 3}} for name in ("slow", "sick")]
TEMPLATES: dict[str, Document] = {
    "grunt": {"health": 1_000_000, "motion": 1.5, "melee": {"cooldown": 1, "damage": 1}},
    "ghoul": {"health": 30, "motion": 1.5, "abilities": [{"trigger": "death", "do": [{"revive": {"delay": 1}}]}]},
    "archer": {"tower": {}, "ranged": {"range": 3, "cooldown": 0.5, "damage": 9}},
    "cannon": {"tower": {}, "ranged": {"range": 3, "cooldown": 2, "damage": {"amount": 20, "radius": 1}}},
    "censer": {"tower": {}, "abilities": [{"trigger": "every", "cooldown": 1, **NEAR, "do": PLAGUE}]},
    "flag": {"tower": {"upgrades": ["banner"]}, "abilities": [AURA]},
    "banner": {"tower": {}, "abilities": [AURA, {"trigger": {"event": "leaked"}, "do": [{"signal": "alarm"}]}]},
    "keep": {"tower": {"upgrades": ["fort"]}, "barracks": {"soldier": "guard", "count": 3}},
    "fort": {"tower": {}, "barracks": {"soldier": "guard", "count": 3}},
    "guard": {"health": 5, "motion": 2, "soldier": {}, "melee": {"cooldown": 1, "damage": 1}},
}


def battle(ground: Document, enemy: str, count: int, seconds: float) -> Document:
    group = {"spawns": [{"template": enemy, "count": GROUP_SIZE, "interval": 0.1}]}
    towers = [name for name, template in TEMPLATES.items() if "tower" in template]
    level = ground | {"lives": 1_000_000, "towers": towers, "waves": [{"groups": [group] * (count // GROUP_SIZE)}]}
    rules = {"max_seconds": seconds, "auto_start_first": False}
    parts = {"rules": rules, "statuses": STATUSES, "templates": TEMPLATES, "levels": {"field": level}}
    return {"format": 1, "ruleset": "defense"} | parts


def on_lane(towers: list[str], enemy: str, count: int, seconds: float, spread: bool = False) -> Job:
    """The towers share the ground beside the lane or, if they are spread, cover as much more as they need."""
    side = math.isqrt(len(towers))
    slots = [
        [i % side * 2, i // side * 2] if spread else [2 + i // 4 % 1700 * 37 % 1700 / 100, 2 + i % 4 * 4]
        for i in range(len(towers))
    ]
    script: list[Document] = [{"do": "build", "slot": i, "template": tower} for i, tower in enumerate(towers)]
    ground = {"slots": slots, "paths": {"main": {"points": WINDING}}}
    return Job(battle(ground, enemy, count, seconds), [*script, {"do": "call_wave"}])


def in_maze(side: int, count: int, seconds: float) -> Job:
    ground = {"grid": {"rows": ["." * side] * side}, "paths": {"main": {"from": [0, 0], "to": [[side - 1, side - 1]]}}}
    # Walls with a gap at alternate ends, so that each tower changes the way.
    cells = [[2 + 2 * wall, wall % 2 + row] for wall in range(3) for row in range(15)]
    script: list[Document] = [{"do": "build", "cell": cell, "template": "archer"} for cell in cells]
    return Job(battle(ground, "grunt", count, seconds), [*script, {"do": "call_wave"}])


def remodelled(tower: str, count: int) -> Job:
    """All are built in one tick, upgraded in another and sold in a third, in no order."""
    job = on_lane([tower] * count, "grunt", GROUP_SIZE, 2, spread=True)
    for tick, command in ((20, "upgrade"), (59, "sell")):
        job.script += [
            {"tick": tick, "do": command, "slot": i} for i in random.Random(tick).sample(range(count), count)
        ]
    return job


def shots_in_flight(count: int) -> Job:
    """Towers stand along one long lane. Each brings its share of a crowd, and fires rings of slow shots through it."""
    towers = count // SHOTS_IN_A_RING
    ring = {"range": 3, "cooldown": 2, "projectile": "dart", "count": SHOTS_IN_A_RING, "spread": 360, "hits": 3}
    crowd = {"trigger": "spawn", "do": [{"summon": {"template": "grunt", "count": SHOTS_IN_A_RING, "spread": 0.1}}]}
    ground = {
        "slots": [[2 * i + 2, 1] for i in range(towers)],
        "paths": {"main": {"points": [[0, 0], [2 * towers + 20, 0]]}},
    }
    game = battle(ground, "grunt", GROUP_SIZE, 20)
    game["levels"]["field"]["towers"] = ["ring"]
    game["templates"] = {
        "dart": {"projectile": {"flight": "free", "speed": 1.5}},
        "ring": {"tower": {}, "ranged": ring | {"damage": 1}, "abilities": [crowd]},
        "grunt": {"health": 1_000_000, "motion": 0.3},
    }
    return Job(game, [{"do": "build", "slot": i, "template": "ring"} for i in range(towers)])


def firefight(count: int) -> Job:
    """As many enemies as soldiers, on a lane of one length. The enemies shoot until a soldier blocks them."""
    camps = count // SOLDIERS_IN_A_CAMP
    ground = {
        "slots": [[5 + i * 5500 // camps / 100, 1] for i in range(camps)],
        "paths": {"main": {"points": [[0, 0], [60, 0]]}},
    }
    game = battle(ground, "gunner", count, 30)
    game["levels"]["field"]["towers"] = ["camp"]
    game["templates"] = {
        "camp": {"tower": {}, "barracks": {"soldier": "guard", "count": SOLDIERS_IN_A_CAMP}},
        "guard": TEMPLATES["guard"] | {"health": 1_000_000},
        "gunner": TEMPLATES["grunt"] | {"ranged": {"range": 4, "cooldown": 0.2, "damage": 1}},
    }
    return Job(game, [*({"do": "build", "slot": i, "template": "camp"} for i in range(camps)), {"do": "call_wave"}])


def afflicted(count: int) -> Job:
    """One enemy is given so many different statuses at once, again and again. Each slows, weakens and hurts it."""
    modify = [{"stat": "speed", "mul": 0.9999}, {"stat": "incoming", "add": 0.0001}]
    sting = {"trigger": "every", "cooldown": 0.5, "do": [{"damage": 0.25}]}
    curses = [{"status": {"id": f"curse{i}", "duration": 1.5}} for i in range(count)]
    job = on_lane(["archer"], "grunt", GROUP_SIZE, 120)
    job.game["statuses"] = {f"curse{i}": {"modify": modify, "abilities": [sting]} for i in range(count)}
    job.game["templates"] = {
        "grunt": {"health": 1_000_000, "motion": 0.1},
        "archer": {"tower": {}, "ranged": {"range": 99, "cooldown": 2, "on_hit": curses}},
    }
    job.game["levels"]["field"] |= {"towers": ["archer"], "waves": [{"groups": [{"spawns": ["grunt"]}]}]}
    return job


def duel(count: int) -> Job:
    """So many different cards, and all of them in each deck."""
    zap = [{"trigger": "play", "target": "board", "where": ["enemy"], "pick": {"random": 1}, "do": [{"damage": 1}]}]
    cards = {
        f"card{i}": {"cost": i % 7, "attack": i % 5, "health": 1 + i % 6, "abilities": zap * (i % 2)}
        for i in range(count)
    }
    parts = {"templates": cards, "decks": {"all": {"cards": dict.fromkeys(cards, 1)}}}
    level = {"seats": [{"deck": "all"}] * 2}
    return Job({"format": 1, "ruleset": "cards", "levels": {"duel": level}} | parts, bot="random", games=200)


def skirmish(cells: int) -> Job:
    """Two sides that have to find each other."""
    side = math.isqrt(cells)
    strike = {"id": "strike", "trigger": "activate", "cost": 4, "range": 1, "target": "chosen", "do": [{"damage": 3}]}
    units = [
        {"template": "goblin", "seat": seat, "at": [seat * (side - 1), seat * (side - 4) + i]}
        for seat in range(2)
        for i in range(4)
    ]
    parts = {
        "rules": {"max_turns": 5},
        "templates": {"goblin": {"health": 30, "actor": {}, "abilities": [strike]}},
        "levels": {"plain": {"grid": {"rows": ["." * side] * side}, "units": units}},
    }
    return Job({"format": 1, "ruleset": "tactics"} | parts, bot="greedy")


def repeated(games: int) -> Job:
    job = on_lane(["archer", "cannon", "keep", "censer"], "ghoul", GROUP_SIZE, 10)
    job.games = games
    return job


def choices(kinds: int, slots: int, bot: str | None) -> Job:
    """A short level that is often lost, so that practice and the search go on. No two towers are quite alike."""
    towers = {
        f"tower{i}": {
            "tower": {"cost": 50},
            "ranged": {"range": 2 + i / kinds, "cooldown": 1, "damage": {"min": 1, "max": 20 - 5 * i / kinds}},
        }
        for i in range(kinds)
    }
    level = {
        "gold": 100,
        "lives": 1,
        "towers": list(towers),
        "slots": [[i * 600 // slots / 100, 1 + i % 3 / 2] for i in range(slots)],
        "paths": {"main": {"points": [[0, 0], [6, 0]]}},
        "waves": [{"groups": [{"spawns": [{"template": "rat", "count": 3, "interval": 1}]}]}],
    }
    parts = {"templates": towers | {"rat": {"health": 25, "motion": 3}}, "levels": {"field": level}}
    return Job({"format": 1, "ruleset": "defense", "rules": {"tick_rate": 5}} | parts, bot=bot, games=200)


def climb(floors: int) -> Job:
    """Every floor of the run is a fight and then a choice of rewards, none of which makes later fights larger."""
    blow = [{"trigger": "play", "target": "chosen", "where": ["enemy"], "do": [{"damage": 3}]}]
    rewards = {"rest": {"heal": 9}, "grow": {"max_health": 1, "heal": 5}, "feast": {"heal_share": 0.5}}
    parts = {
        "rules": {"mana_per_turn": 3, "mana_max": 3, "empty_deck": "reshuffle"},
        "templates": {
            "jab": {"type": "spell", "cost": 1, "abilities": blow},
            "rat": {"health": 20, "intents": [{"target": "opponent", "do": [{"damage": 1}]}]},
        },
        "decks": {"first": {"cards": {"jab": 10}}},
        "levels": {"cellar": {"seats": ["first", {"scripted": True, "board": ["rat"]}]}},
        "rewards": rewards,
        "stops": {"fight": {"battle": "cellar", "offers": [{"rewards": list(rewards), "count": 2}]}},
        "runs": {
            "up": {
                "health": 30,
                "start": {"add": {"jab": 10}},
                "floors": [{"width": 3, "repeat": floors, "stops": ["fight"]}],
            }
        },
    }
    return Job({"format": 1, "ruleset": "cards"} | parts, bot="greedy", games=40)


def seeded(games: int) -> Job:
    job = choices(2, 4, None)
    job.games = games
    return job


# By name: the smaller size, and the job of a size.
JOBS: dict[str, tuple[int, Callable[[int], Job]]] = {
    "enemies on a lane": (5000, lambda n: on_lane(["archer", "cannon"] * 16, "grunt", n, 90)),
    "enemies with statuses, reviving": (2000, lambda n: on_lane(["censer"] * 32, "ghoul", n, 30)),
    "enemies in a maze": (1000, lambda n: in_maze(16, n, 40)),
    "shots and enemies in flight": (1000, shots_in_flight),
    "enemies that shoot, and soldiers": (500, firefight),
    "statuses on one bearer": (300, afflicted),
    "towers that shoot": (1000, lambda n: on_lane(["archer", "cannon"] * (n // 2), "grunt", 200, 90)),
    "towers with auras": (1000, lambda n: remodelled("flag", n)),
    "towers with soldiers": (1000, lambda n: remodelled("keep", n)),
    "cards in a deck": (1000, duel),
    "cells of a maze": (100_000, lambda n: in_maze(math.isqrt(n), GROUP_SIZE, 40)),
    "cells of a hex map": (20_000, skirmish),
    "games": (300, repeated),
    "pieces, for the default bot": (20, lambda n: choices(n, 4, "planner")),
    "pieces, in a default playtest": (10, lambda n: choices(n, 4, None)),
    "slots, for the default bot": (100, lambda n: choices(2, n, "planner")),
    "slots, in a default playtest": (100, lambda n: choices(2, n, None)),
    "floors of a run": (20, climb),
    "seeds, in a default playtest": (1000, seeded),
}
