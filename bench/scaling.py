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
from timing import timed

FACTOR = 10
SMALL_RUNS, ENOUGH_SECONDS = 4, 0.2  # for each large run, whichever comes first, since a short one is the noisier


def command(program: str, job: Job, folder: Path) -> list[str]:
    folder.mkdir()
    (folder / "game.json").write_text(json.dumps(job.game))
    (folder / "script.json").write_text(json.dumps(job.script))
    players = ["--bot", job.bot, "--script", str(folder / "script.json")] if job.bot else []
    return [program, "playtest", str(folder), *players, "--games", str(job.games), "--jobs", "1", "--json"]


def measured(arguments: list[str], most_runs: int) -> tuple[float, float]:
    """Its mean CPU seconds, and its peak MiB. GNU time measures that, as a child of Python would count Python's own."""
    times: list[float] = []
    with tempfile.NamedTemporaryFile("r") as memory:
        while len(times) < most_runs and sum(times) < ENOUGH_SECONDS:
            times.append(timed(["/usr/bin/time", "--format=%M", f"--output={memory.name}", *arguments])[0])
        return statistics.mean(times), int(memory.read()) / 1024


def scales(program: str, name: str, pairs: int, limit: float) -> bool:
    size, make = JOBS[name]
    with tempfile.TemporaryDirectory() as scratch:
        small, large = (command(program, make(n), Path(scratch, str(n))) for n in (size, FACTOR * size))
        runs = [(*measured(small, SMALL_RUNS), *measured(large, 1)) for _ in range(pairs)]
    ratio = statistics.median(long / short for short, _, long, _ in runs)
    _, little, seconds, much = map(statistics.median, zip(*runs, strict=True))
    fits: bool = max(ratio, much / little) <= limit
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
