#!/usr/bin/env python3
"""Times the last level of examples/lanes, with its hero, spells, soldiers, statuses and boss, on one core.

No hand-coded program plays this level, so the yardstick is a tick of plain_defense.c on the simple `lane` workload.
Prints the median ratio of CPU time for a tick, the bot's share included, and fails below the target.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import workloads
from timing import compiled, meets, timed

GAME = Path(__file__).parent.parent / "examples" / "lanes"
LEVEL = "lamp_hill"
PAIRS = 3


def played(program: str, bot: str, games: int) -> float:
    """CPU seconds for each tick of the real games."""
    options = ["--level", LEVEL, "--bot", bot, "--games", str(games), "--jobs", "1", "--json"]
    seconds, report = timed([program, "playtest", str(GAME), *options])
    ticks: int = report["levels"][LEVEL]["steps"]
    print(f"{LEVEL}, {bot}: {1000 * seconds / games:.1f} ms for a game of {ticks // games:,} ticks")
    return seconds / ticks


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("target", type=float, nargs="?", default=0)
    options = parser.parse_args()
    ratios = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        workloads.write("lane", 1, folder)
        baseline = compiled("plain_defense", folder)
        for _ in range(PAIRS):
            seconds, plain = timed([baseline, "100"], (folder / "lane.table").read_text())
            ratios.append(seconds / plain["steps"] / played(options.program, "greedy", 100))
    played(options.program, "search", 5)
    return 0 if meets("everything in play", ratios, options.target) else 1


if __name__ == "__main__":
    sys.exit(main())
