#!/usr/bin/env python3
"""The fights and movement of The Battle for Wesnoth, written as content and checked against its own engine's answers.

usage: wesnoth.py game FOLDER     prints the game, with a mirror level of all its units
       wesnoth.py check FOLDER    checks fights.csv and reach.json; exits 1 on any difference

FOLDER also has units.json, from which the game is built. The library is in $SANDTABLE_BUILD, by default build.
"""

import csv
import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
os.environ.setdefault(
    "SANDTABLE_LIBRARY", str(Path(os.environ.get("SANDTABLE_BUILD") or ROOT / "build", "libsandtable.so"))
)
sys.path.insert(0, str(ROOT / "bindings/python"))

import sandtable  # noqa: E402

Content = dict[str, Any]

SYMBOLS = {"flat": ".", "forest": "f", "hills": "h", "mountains": "m", "shallow_water": "w"}
DAYLIGHT = {"day": 25, "dawn": 0, "night": -25}
ALIGNMENTS = {"lawful": 1, "neutral": 0, "chaotic": -1}
SPECIALS = {"berserk", "charge", "drains", "firststrike", "magical", "marksman", "poison", "slow"}
BERSERK_ROUNDS = 30
ROUNDING = 1e-6
# Wesnoth's forecast cuts a berserk fight short, by up to 0.053 hit points and 0.008 in the chance of death.
BERSERK_GAPS = {"mean_hp": 0.0535, "death": 0.0085}


def id_of(name: str) -> str:
    return "".join(letter if letter.isalnum() else "_" for letter in name.lower())


def damage_of(attack: Content) -> Content:
    """An exact half is rounded towards the base, so the base is clamped between the two ways of rounding."""
    base = {"mul": [attack["damage"], "charge", "target.charge"]}
    daylight = {"add": [100, {"mul": ["alignment", "state.daylight"]}]}
    exact = {"div": [{"mul": [base, daylight, f"target.takes_{attack['type']}", "vigour"]}, 10000]}
    lowest, highest = {"ceil": {"sub": [exact, 0.5]}}, {"floor": {"add": [exact, 0.5]}}
    return {"max": [1, {"min": [highest, {"max": [lowest, base]}]}]}


def fight_of(attack: Content) -> Content:
    specials = attack["specials"]
    fight: Content = {"kind": attack["range"], "strikes": attack["strikes"], "first_strike": "firststrike" in specials}
    if "magical" in specials:
        fight |= {"ignores_evasion": True, "accuracy": 0.7}
    elif "marksman" in specials:
        chances = [{"sub": [1, "target.evasion"]}, {"mul": [0.6, "attacking"]}]
        fight |= {"ignores_evasion": True, "accuracy": {"max": chances}}
    if "charge" in specials:
        fight["modify"] = [{"stat": "charge", "add": "attacking"}]
    if "berserk" in specials:
        fight["rounds"] = BERSERK_ROUNDS
    return fight


def weapon_of(attack: Content) -> Content:
    specials = attack["specials"]
    if unknown := set(specials) - SPECIALS:
        raise ValueError(f"{attack['name']} has the unknown special {min(unknown)}")
    damage = damage_of(attack)
    effects: list[Content] = [{"damage": damage}]
    if "drains" in specials:
        drained = {"floor": {"div": [{"min": [damage, "target.health"]}, 2]}}
        effects.insert(0, {"add": {"self.health": {"mul": [drained, "target.drainable"]}}})
    effects += [{"status": status} for name, status in (("slow", "slowed"), ("poison", "poisoned")) if name in specials]
    aim = {"id": id_of(attack["name"]), "trigger": "activate", "target": "chosen", "where": ["enemy"]}
    return aim | {"fight": fight_of(attack), "do": effects}


def template_of(name: str, unit: Content) -> Content:
    stats = {f"takes_{kind}": percent for kind, percent in unit["damage_taken"].items()}
    stats |= {"alignment": ALIGNMENTS[unit["alignment"]], "drainable": int(not unit["undrainable"])}
    return {
        "name": name,
        "health": unit["hp"],
        "actor": {"moves": unit["moves"], "zone_of_control": unit["level"] > 0, "ignores_zones": unit["skirmisher"]},
        "traits": [id_of(name)],
        "immune": ["poisoned"] if unit["unpoisonable"] else [],
        "stats": stats | {"charge": 1, "vigour": 1},
        "abilities": [weapon_of(attack) for attack in unit["attacks"]],
    }


def terrain_of(terrain: str, units: Content) -> Content:
    rules = [
        {
            "trait": id_of(name),
            "cost": unit["move_cost"][terrain],
            "modify": [{"stat": "evasion", "add": unit["defence"][terrain] / 100}],
        }
        for name, unit in units.items()
    ]
    return {"name": terrain.replace("_", " ").capitalize(), "for": rules}


def level_of(rows: list[str], placed: list[Content], time: str = "dawn") -> Content:
    return {"grid": {"rows": rows, "stagger": "odd_columns"}, "stats": {"daylight": DAYLIGHT[time]}, "units": placed}


def game_with(units: Content, level: Content) -> Content:
    return {
        "format": 1,
        "ruleset": "tactics",
        "rules": {"turns": "sides", "rounds_per_turn": 1, "pass_allies": True, "max_turns": 40},
        "terrain": {symbol: terrain_of(terrain, units) for terrain, symbol in SYMBOLS.items()},
        "statuses": {
            "slowed": {"modify": [{"stat": "vigour", "mul": 0.5}, {"stat": "move_cost", "mul": 2}]},
            "poisoned": {},
        },
        "templates": {id_of(name): template_of(name, unit) for name, unit in units.items()},
        "levels": {"field": level},
    }


def mirror_game(units: Content) -> Content:
    """Half a turn of the map swaps the sides."""
    half = ["...f..h.....", ".f...w...h..", "...h.w.f....", ".....m...f.."]
    rows = half + [row[::-1] for row in reversed(half)]
    placed = []
    for index, name in enumerate(list(units)[: 2 * len(rows)]):
        column, row = divmod(index, len(rows))
        placed.append({"template": id_of(name), "seat": 0, "at": [column, row]})
        placed.append({"template": id_of(name), "seat": 1, "at": [len(rows[0]) - 1 - column, len(rows) - 1 - row]})
    return game_with(units, level_of(rows, placed))


def fight_game(units: Content, row: dict[str, str]) -> Content:
    """The attacker is 1 and the defender is 2, which has only the weapon that the row gives it."""
    defender = units[row["d_unit"]]
    answers = [attack for attack in defender["attacks"] if attack["name"] == row["d_weapon"]]
    if row["d_weapon"] and not answers:
        raise ValueError(f"{row['d_unit']} has no {row['d_weapon']}")
    placed = [
        {"template": template, "seat": seat, "at": [seat, 0], "health": int(row[f"{side}_hp"])}
        | {"statuses": ["slowed"] * int(row[f"{side}_slowed"])}
        for seat, (side, template) in enumerate((("a", "attacker"), ("d", "defender")))
    ]
    level = level_of([SYMBOLS[row["a_terrain"]] + SYMBOLS[row["d_terrain"]]], placed, row["time"])
    return game_with({"Attacker": units[row["a_unit"]], "Defender": defender | {"attacks": answers}}, level)


def figures_of(forecast: Content, side: str) -> dict[str, float]:
    fighter = forecast["fight"][side]
    unit = next(unit for unit in forecast["units"] if unit["entity"] == fighter["entity"])
    return {
        "damage": fighter["damage"]["min"] if "damage" in fighter else 0,
        "strikes": fighter["strikes"],
        "hit_percent": 100 * fighter.get("hit_chance", 0),
        "mean_hp": sum(outcome["health"] * outcome["chance"] for outcome in unit["outcomes"]),
        "death": unit["death"],
    }


def fight_differences(units: Content, row: dict[str, str]) -> Iterator[str]:
    state = sandtable.Game(fight_game(units, row)).start("field")
    forecast = state.query("forecast", {"ability": id_of(row["a_weapon"]), "target": 2})
    if not forecast.get("exact"):
        yield f"there is no exact forecast: {forecast.get('reason', 'too many outcomes')}"
        return
    is_berserk = forecast["fight"]["rounds"] > 1
    if is_berserk != bool(int(row["berserk"])):
        yield f"berserk is {int(is_berserk)}, and should be {row['berserk']}"
    for side in ("attacker", "defender"):
        for name, ours in figures_of(forecast, side).items():
            column = f"{side[0]}_{name}"
            tolerance = BERSERK_GAPS.get(name, ROUNDING) if is_berserk else ROUNDING
            if not abs(ours - float(row[column])) <= tolerance:
                yield f"{column} is {ours:.7g}, and should be {row[column]}"


def reach_game(units: Content, case: Content) -> Content:
    unit = units[case["unit"]]
    cast = {"Mover": unit | {"moves": case["moves"]}, "Veteran": unit | {"level": 1}, "Novice": unit | {"level": 0}}
    places = [("mover", 0, case["x"], case["y"]), *(("veteran", 0, x, y) for x, y in case["allies"])]
    places += [("veteran" if level else "novice", 1, x, y) for x, y, level in case["enemies"]]
    placed: list[Content] = [{"template": name, "seat": seat, "at": [x - 1, y - 1]} for name, seat, x, y in places]
    placed[0]["statuses"] = ["slowed"] * int(case["slowed"])
    return game_with(cast, level_of(case["map"], placed))


def reach_differences(units: Content, case: Content) -> Iterator[str]:
    state = sandtable.Game(reach_game(units, case)).start("field")
    mover = state.query("entity", {"entity": 1})
    tiles = [{"at": mover["at"], "left": mover["moves"]}, *state.query("reachable", {"entity": 1, "allies": 1})]
    ours = {(tile["at"][0] + 1, tile["at"][1] + 1): tile["left"] for tile in tiles}
    theirs = {(x, y): left for x, y, left in case["reach"]}
    for place in sorted(ours.keys() | theirs.keys()):
        if ours.get(place) != theirs.get(place):
            yield f"the moves left at {place} are {ours.get(place)}, and should be {theirs.get(place)}"


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def read_fights(folder: Path) -> list[dict[str, str]]:
    return list(csv.DictReader((folder / "fights.csv").read_text(encoding="utf-8").splitlines()))


def check(folder: Path) -> int:
    units, fights, cases = read_json(folder / "units.json"), read_fights(folder), read_json(folder / "reach.json")
    if not fights and not cases:
        raise ValueError(f"{folder} has nothing to check")
    found = [
        f"fights.csv:{line}: {text}" for line, row in enumerate(fights, 2) for text in fight_differences(units, row)
    ]
    found += [
        f"reach.json, case {place}: {text}"
        for place, case in enumerate(cases, 1)
        for text in reach_differences(units, case)
    ]
    print(*found, f"{len(fights)} fights, {len(cases)} reaches, {len(found)} differences", sep="\n")
    return 1 if found else 0


def main(arguments: list[str]) -> int:
    try:
        if len(arguments) == 2 and arguments[0] == "game":
            print(json.dumps(mirror_game(read_json(Path(arguments[1], "units.json"))), indent=1))
            return 0
        if len(arguments) == 2 and arguments[0] == "check":
            return check(Path(arguments[1]))
    except (OSError, ValueError, KeyError, TypeError, sandtable.SandtableError) as error:
        print(f"wesnoth.py: {error!r}", file=sys.stderr)
        return 1
    print(__doc__, file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
