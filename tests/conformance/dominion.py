"""Dominion's first-edition base set (18 cards) as content, checked against another simulator's results.

dominion.py game                    prints the game
dominion.py check SANDTABLE GAMES   plays each table of $SANDTABLE_SHARED/data/dominion/results.csv that many times
dominion.py best SANDTABLE GAMES    plays the best strategy that `playtest` finds against each of the eleven

Dominion is a game by Donald X. Vaccarino. The results are those of dominiate, github.com/rspeer/dominiate.
"""

import csv
import json
import math
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

GAME = """\
format: 1
ruleset: cards
name: Dominion

resources:
  actions: {refill: 1}
  buys: {refill: 1}
  coins: {refill: 0}

zones:
  table: {name: play area}

rules:
  start_hand: 5
  hand_max: 500
  draw_per_turn: 0
  mana_per_turn: 0
  empty_deck: reshuffle
  max_turns: 400
  open_decks: true
  played_to: table
  play_all: true
  market: {cost: {buys: 1}}
  phases:
    - {id: action, allow: play, where: [{trait: action}]}
    - {id: treasure, allow: play, where: [{trait: treasure}]}
    - {id: buy, allow: buy}
  stats: {turns: 0}
  weights: {hand: 0, seat_health: 0}
  abilities:
    - trigger: turn_end
      if: [own_turn]
      do: [{add: {turns: 1}}, {also: {target: {zone: [hand, table]}, where: [own], do: [discard]}}, {draw: 5}]
    - trigger: turn_end
      if: [own_turn, {at_least: [empty_piles, 1]},
           {any: [{equals: [&left {count: {target: market, where: [{template: province}]}}, 0]},
                  {at_least: [empty_piles, 3]}]}]
      do: [end]

# Points, less a thousandth for each turn taken, which breaks ties.
score:
  add:
    - sum: {of: points, target: &owned {zone: [deck, hand, table, discard]}, where: [own]}
    - mul:
        - count: {target: *owned, where: [own, {template: gardens}]}
        - floor: {div: [{count: {target: *owned, where: [own]}}, 10]}
    - mul: [turns, -0.001]

templates:
  copper:
    type: spell
    traits: [treasure]
    stats: {worth: 1}
    abilities: [{trigger: play, do: [{gain: {coins: worth}}]}]
  silver: {base: copper, price: {coins: 3}, stats: {worth: 2}}
  gold: {base: copper, price: {coins: 6}, stats: {worth: 3}}

  estate: {type: spell, price: {coins: 2}, stats: {points: 1}}
  duchy: {type: spell, price: {coins: 5}, stats: {points: 3}}
  province: {type: spell, price: {coins: 8}, stats: {points: 6}}
  curse: {type: spell, stats: {points: -1}}
  gardens: {type: spell, price: {coins: 4}, text: 1 point for each full 10 cards that you own.}

  smithy:
    type: spell
    traits: [action]
    cost: {actions: 1}
    price: {coins: 4}
    abilities: [{trigger: play, do: [{draw: 3}]}]
  moat:
    base: smithy
    price: {coins: 2}
    text: Draw 2 cards. While this is in your hand, a Witch gives you no Curse.
    abilities: [{trigger: play, do: [{draw: 2}]}]
  village:
    base: smithy
    price: {coins: 3}
    abilities: [{trigger: play, do: [{draw: 1}, {gain: {actions: 2}}]}]
  woodcutter:
    base: smithy
    price: {coins: 3}
    abilities: [{trigger: play, do: [{gain: {buys: 1, coins: 2}}]}]
  workshop:
    base: smithy
    price: {coins: 3}
    abilities:
      - {trigger: play, target: market, where: [{at_most: [price, 4]}], pick: {ask: {min: 0}}, do: [{send: discard}]}
  festival:
    base: smithy
    price: {coins: 5}
    abilities: [{trigger: play, do: [{gain: {actions: 2, buys: 1, coins: 2}}]}]
  laboratory:
    base: smithy
    price: {coins: 5}
    abilities: [{trigger: play, do: [{draw: 2}, {gain: {actions: 1}}]}]
  market:
    base: smithy
    price: {coins: 5}
    abilities: [{trigger: play, do: [{draw: 1}, {gain: {actions: 1, buys: 1, coins: 1}}]}]
  council_room:
    base: smithy
    price: {coins: 5}
    abilities: [{trigger: play, do: [{draw: 4}, {gain: {buys: 1}}], then: [{by: others, target: owner, do: [draw]}]}]
  witch:
    base: smithy
    price: {coins: 5}
    abilities:
      - {trigger: play, do: [{draw: 2}]}
      - trigger: play
        by: {seats: others, where: [{equals: [{count: {target: hand, where: [own, {template: moat}]}}, 0]}]}
        target: market
        where: [{template: curse}]
        pick: first
        do: [{send: discard}]

decks:
  start: {cards: {copper: 7, estate: 3}}

levels:
  two:
    seats: [start, start]
    piles:
      cards: {copper: 46, silver: 40, gold: 30, estate: 8, duchy: 8, province: 8, gardens: 8, curse: 10,
              moat: 10, village: 10, woodcutter: 10, workshop: 10, smithy: 10,
              festival: 10, laboratory: 10, market: 10, council_room: 10, witch: 10}
  three:
    base: two
    seats: [start, start, start]
    piles: {cards: {copper: 39, estate: 12, duchy: 12, province: 12, gardens: 12, curse: 20}}
  four:
    base: three
    seats: [start, start, start, start]
    piles: {cards: {copper: 32, curse: 30}}

conditions:
  money_14: {at_least: [&money {sum: {of: worth, target: *owned, where: [own]}}, 14]}
  money_16: {at_least: [*money, 16]}
  money_19: {at_least: [*money, 19]}

strategies:
  Naive:
    play: &order [festival, village, laboratory, market, witch, council_room, smithy, woodcutter, moat, workshop,
                  play_all]
    buy: [province, gold, silver]
  BigMoney:
    play: *order
    buy:
      - {piece: province, if: money_19}
      - &late_duchy {piece: duchy, if: {at_most: [*left, 4]}}
      - &late_estate {piece: estate, if: {at_most: [*left, 2]}}
      - gold
      - {piece: duchy, if: {at_most: [*left, 6]}}
      - silver
  Smithy:
    play: *order
    buy: [{piece: province, if: money_16}, *late_duchy, *late_estate, gold, {piece: smithy, up_to: 1}, silver]
  Witch:
    play: *order
    buy: [{piece: province, if: money_14}, {piece: witch, up_to: 2}, *late_duchy, *late_estate, gold, silver]
  Moat:
    play: *order
    buy: [{piece: province, if: money_16}, *late_duchy, *late_estate, gold, {piece: moat, up_to: 1}, silver,
          {piece: moat, up_to: 3}]
  Lab:
    play: *order
    buy: [{piece: province, if: money_14}, *late_duchy, *late_estate, gold, laboratory, silver]
  Council:
    play: *order
    buy: [{piece: province, if: money_16}, *late_duchy, *late_estate, gold, {piece: council_room, up_to: 2}, silver]
  Market:
    play: *order
    buy: [{piece: province, if: money_14}, *late_duchy, *late_estate, gold, market, silver]
  Engine:
    play: *order
    buy:
      - province
      - {piece: duchy, if: {at_most: [*left, 3]}}
      - {piece: estate, if: {at_most: [*left, 1]}}
      - {piece: gold, up_to: 2}
      - {piece: festival, up_to: 2}
      - {piece: smithy, up_to: 1}
      - {piece: market, up_to: 2}
      - gold
      - {piece: smithy, up_to: 3}
      - {piece: silver, up_to: 2}
      - {piece: village, up_to: 3}
      - silver
  Workshop:
    play: *order
    buy: [{piece: workshop, up_to: 6}, gardens, duchy, workshop, estate, silver, copper]
  Woodcutter:
    play: *order
    buy: [province, {piece: woodcutter, up_to: 4}, gardens, duchy, silver, estate, copper]
"""

LEVELS = {2: "two", 3: "three", 4: "four"}


def play_table(program: str, game: Path, names: list[str], games: int) -> tuple[list[float], float, float]:
    """Each seat's share of the wins, the turns that a seat takes, and the standard error of those."""
    level = LEVELS[len(names)]
    command = [program, "playtest", str(game), "--level", level, "--games", str(games), "--jobs", "1", "--json"]
    command += ["--out", str(game.with_name("report"))]
    for name in names:
        command += ["--bot", f"greedy:strategy={name}"]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["levels"][level]
    length = report["length"]
    shares = [seat["win_share"]["estimate"] for seat in report["seats"]]
    return shares, length["estimate"] / len(names), (length["high"] - length["low"]) / (2 * 1.96 * len(names))


def check(program: str, games: int) -> int:
    """Prints each table beside the simulator's. Each figure may be off by 3.5 standard errors."""
    results = Path(os.environ.get("SANDTABLE_SHARED", "../shared"), "data/dominion/results.csv")
    mismatches = 0
    with tempfile.TemporaryDirectory() as folder, results.open(newline="") as rows:
        game = Path(folder, "game.yaml")
        game.write_text(GAME)
        for row in csv.DictReader(rows):
            shares, turns, error = play_table(program, game, row["seats"].split("|"), games)
            wanted = [float(share) for share in row["win_shares"].split("|")]
            spread = math.sqrt(1 / games + 1 / int(row["games"]))
            worst = max(abs(own - p) / (math.sqrt(p * (1 - p)) * spread) for own, p in zip(shares, wanted, strict=True))
            agrees = worst <= 3.5 and abs(turns - float(row["mean_turns"])) <= 3.5 * error
            mismatches += not agrees
            print(
                f"{row['seats']}: {'|'.join(f'{share:.3f}' for share in shares)} against {row['win_shares']}",
                f"({worst:.1f} errors), {turns:.2f} turns against {row['mean_turns']}",
                "ok" if agrees else "MISMATCH",
                flush=True,
            )
    return 1 if mismatches else 0


def challenge(program: str, games: int) -> int:
    """The search gets the game with no strategies. Its best must win 85% against BigMoney and 45% against the rest."""
    rules, strategies = GAME.split("strategies:\n")
    misses = 0
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "game.yaml")
        game.write_text(rules.split("conditions:\n")[0])
        command = [program, "playtest", str(game), "--level", "two", "--json"]
        best = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["levels"]["two"]["best"]
        print(json.dumps(best["strategy"]))
        game.write_text(f"{GAME}  found: {json.dumps(best['strategy'])}\n")
        for name in re.findall(r"^  (\w+):", strategies, re.MULTILINE):
            share = play_table(program, game, ["found", name], games)[0][0]
            is_enough = share >= (0.85 if name == "BigMoney" else 0.45)
            misses += not is_enough
            print(f"{name}: {share:.3f}", "ok" if is_enough else "TOO FEW", flush=True)
    return 1 if misses else 0


def main(arguments: list[str]) -> int:
    if arguments == ["game"]:
        print(GAME, end="")
        return 0
    if len(arguments) == 3 and arguments[0] in ("check", "best") and arguments[2].isdigit():
        return (check if arguments[0] == "check" else challenge)(arguments[1], int(arguments[2]))
    print(__doc__, file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
