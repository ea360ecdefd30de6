#!/usr/bin/env python3
"""Races `sandtable playtest` against plain_duel.c on one core, in commands a second, with random play on both sides.

usage: duel.py PROGRAM [TARGET]

Both play Legends of Code and Magic, whose card list is $SANDTABLE_SHARED/data/locm/cardlist.txt. Prints the median
ratio of CPU times over alternating runs, and fails below TARGET or without the card list.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import compiled, meets, timed

ROOT = Path(__file__).resolve().parents[1]
GAMES = "40000"
PAIRS = 5
LENGTH_TOLERANCE = 0.03  # the two draw different random numbers, so only their average lengths agree


def race(program: str, card_list: Path, folder: Path) -> list[float]:
    game = folder / "game.json"
    game.write_bytes(subprocess.check_output([sys.executable, ROOT / "tests/conformance/locm.py", "game"]))
    baseline = compiled("plain_duel", folder)
    ratios = []
    for _ in range(PAIRS):
        plain_time, plain = timed([baseline, "race", str(card_list), GAMES])
        our_time, ours = timed(
            [program, "playtest", str(game), "--bot", "random", "--jobs", "1", "--games", GAMES, "--json"]
        )
        steps = ours["levels"]["duel"]["steps"]
        if abs(steps / plain["steps"] - 1) > LENGTH_TOLERANCE:
            sys.exit(f"duel: not the same game: baseline {plain['steps']} commands, Sandtable {steps}")
        ratios.append(steps / our_time / (plain["steps"] / plain_time))
    return ratios


def main(program: str, target: str = "0") -> int:
    card_list = Path(os.environ.get("SANDTABLE_SHARED") or ROOT.parent / "shared", "data/locm/cardlist.txt")
    if not card_list.exists():
        sys.exit(f"duel: nothing was measured, as there is no {card_list}")
    with tempfile.TemporaryDirectory() as folder:
        return 0 if meets("duel", race(program, card_list, Path(folder)), float(target)) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
