#!/usr/bin/env python3
"""Races `sandtable playtest` against plain_deckbuilder.c on one core, in games a second.

usage: deckbuilder.py PROGRAM [TARGET]

Both play Dominion with the strategies Smithy and BigMoney. Prints the median ratio of CPU times over alternating runs,
and fails below TARGET.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from timing import compiled, meets, timed

ROOT = Path(__file__).resolve().parents[1]
GAMES = 10_000
PLAIN_GAMES = 500_000
PAIRS = 5
SHARE_TOLERANCE = 0.015  # the two draw different random numbers, so only their shares of the wins agree


def race(program: str, folder: Path) -> list[float]:
    game = folder / "game.yaml"
    game.write_bytes(subprocess.check_output([sys.executable, "-B", ROOT / "tests/conformance/dominion.py", "game"]))
    baseline = compiled("plain_deckbuilder", folder)
    bots = ["--bot", "greedy:strategy=Smithy", "--bot", "greedy:strategy=BigMoney"]
    playtest = [program, "playtest", str(game), "--level", "two", *bots, "--jobs", "1", "--games", str(GAMES), "--json"]
    ratios = []
    for _ in range(PAIRS):
        plain_time, plain = timed([baseline, str(PLAIN_GAMES)])
        our_time, ours = timed(playtest)
        share = ours["levels"]["two"]["seats"][0]["win_share"]["estimate"]
        plain_share = plain["wins"][0] / PLAIN_GAMES
        if abs(share - plain_share) > SHARE_TOLERANCE:
            sys.exit(f"deckbuilder: not the same game: baseline wins {plain_share:.3f}, Sandtable {share:.3f}")
        ratios.append(GAMES / our_time / (PLAIN_GAMES / plain_time))
    return ratios


def main(program: str, target: str = "0") -> int:
    with tempfile.TemporaryDirectory() as folder:
        return 0 if meets("deckbuilder", race(program, Path(folder)), float(target)) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
