#!/usr/bin/env python3
"""Plays games of one size and of ten times that, and fails if time or memory grows more than twelve times.

Both are those of the whole `sandtable playtest` process, so loading counts. Time is the median ratio of CPU times over
alternating runs.
"""

import argparse
import json
import statistics
import sys
import tempfile
from pathlib import Path

from scaling_games import JOBS, Job
from timing import peak_memory, timed

FACTOR = 10
SMALL_RUNS = 4  # for each large one, since a short run is the noisier


def command(program: str, job: Job, folder: Path) -> list[str]:
    folder.mkdir()
    (folder / "game.json").write_text(json.dumps(job.game))
    (folder / "script.json").write_text(json.dumps(job.script))
    players = ["--bot", job.bot, "--script", str(folder / "script.json")] if job.bot else []
    return [program, "playtest", str(folder), *players, "--games", str(job.games), "--jobs", "1", "--json"]


def scales(program: str, name: str, pairs: int, limit: float) -> bool:
    size, make = JOBS[name]
    with tempfile.TemporaryDirectory() as scratch:
        small, large = (command(program, make(n), Path(scratch, str(n))) for n in (size, FACTOR * size))
        times = [(statistics.mean(timed(small)[0] for _ in range(SMALL_RUNS)), timed(large)[0]) for _ in range(pairs)]
        little, much = peak_memory(small), peak_memory(large)
    ratio = statistics.median(long / short for short, long in times)
    seconds = statistics.median(long for _, long in times)
    fits = max(ratio, much / little) <= limit
    print(
        f"scaling, {FACTOR * size:,} {name}: {ratio:.1f}x the time of {size:,} and {much / little:.1f}x the memory "
        f"({seconds:.2f} s, {much:.0f} MiB; limit {limit:g}){'' if fits else '  TOO MUCH'}",
        flush=True,
    )
    return fits


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("only", nargs="?", default="", help="part of the names of those to run")
    parser.add_argument("--pairs", type=int, default=3)
    parser.add_argument("--limit", type=float, default=12)
    options = parser.parse_args()
    results = [scales(options.program, name, options.pairs, options.limit) for name in JOBS if options.only in name]
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
