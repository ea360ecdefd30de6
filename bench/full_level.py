#!/usr/bin/env python3
"""Times a level with a hero, spells, soldiers, statuses and a boss, on one core.

It is the last level of examples/lanes as release 0.1.0 had it, so that the work stays the same as the example changes.

No hand-coded program plays this level, so the yardstick is a tick of plain_defense.c on the simple `lane` workload.
Prints the median ratio of CPU time for a tick, the bot's share included, and fails below the target. It also
times every level of the defence examples.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import workloads
from timing import compiled, meets, timed

ROOT = Path(__file__).parent.parent
GAME = ROOT / "tests/formats/0.1.0/examples/lanes.json"
LEVEL = "lamp_hill"
PAIRS = 3


def played(program: str, bot: str, games: int) -> tuple[float, int]:
    """CPU seconds, and the ticks of the real games."""
    options = ["--level", LEVEL, "--bot", bot, "--games", str(games), "--jobs", "1", "--json"]
    seconds, result = timed([program, "playtest", str(GAME), *options])
    ticks: int = result["levels"][LEVEL]["steps"]
    return seconds, ticks


def report(name: str, games: int, seconds: float, ticks: int) -> None:
    print(f"{name}: {1000 * seconds / games:.1f} ms for a game of {ticks // games:,} ticks")


def time_campaign(program: str, game: Path) -> None:
    options = ["--bot", "greedy", "--games", "30", "--jobs", "1", "--json"]
    seconds, result = timed([program, "playtest", str(game), *options])
    levels = result["levels"].values()
    name = f"every level of examples/{game.name}, greedy"
    report(name, sum(level["games"] for level in levels), seconds, sum(level["steps"] for level in levels))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("target", type=float, nargs="?", default=0)
    options = parser.parse_args()
    ratios, runs = [], []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        workloads.write("lane", 1, folder)
        baseline = compiled("plain_defense", folder)
        for _ in range(PAIRS):
            seconds, plain = timed([baseline, "100"], (folder / "lane.table").read_text())
            runs.append(played(options.program, "greedy", 100))
            ratios.append(seconds / plain["steps"] / (runs[-1][0] / runs[-1][1]))
    report(f"{LEVEL}, greedy", 100, *sorted(runs)[PAIRS // 2])
    report(f"{LEVEL}, search", 5, *played(options.program, "search", 5))
    for example in ("lanes", "maze", "pop", "lawn"):
        time_campaign(options.program, ROOT / "examples" / example)
    return 0 if meets("everything in play", ratios, options.target) else 1


if __name__ == "__main__":
    sys.exit(main())
