#!/usr/bin/env python3
"""Races the WebAssembly module in Node.js against the native program on the lane workload, and weighs it.

Both times are a whole process's CPU time, so Node's start and its compiling of the module count.

usage: wasm.py PROGRAM MODULE
"""

import gzip
import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import workloads
from timing import timed

GAMES = 1000
PAIRS = 3
TIME_LIMIT = 2
SIZE_LIMIT = 450_000


def time_ratios(program: str, folder: Path) -> Iterator[float]:
    game, script = str(folder / "lane.json"), str(folder / "lane.script.json")
    native = [game, "--script", script, "--json"]
    first_hash = timed([program, "run", *native])[1]["state"]["hash"]
    for _ in range(PAIRS):
        batch = ["--bot", "idle", "--jobs", "1", "--games", str(GAMES)]
        native_time, report = timed([program, "playtest", *native, *batch])
        wasm_time, result = timed(["node", str(Path(__file__).with_name("wasm_lane.mjs")), game, script, str(GAMES)])
        expected = {"steps": report["levels"]["lane"]["steps"], "hash": first_hash}
        if result != expected:
            sys.exit(f"wasm: not the same game: native {expected}, WebAssembly {result}")
        yield wasm_time / native_time


def main(program: str, module: str) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        workloads.write("lane", 1, Path(scratch))
        ratios = list(time_ratios(program, Path(scratch)))
    ratio = statistics.median(ratios)
    size = len(gzip.compress(Path(module).read_bytes()))
    print(
        f"wasm: {ratio:.2f}x the native time on lane (runs {min(ratios):.2f} to {max(ratios):.2f}; limit {TIME_LIMIT})"
    )
    print(f"wasm: {size / 1000:.0f} KB gzipped (limit {SIZE_LIMIT // 1000})")
    return 0 if ratio <= TIME_LIMIT and size < SIZE_LIMIT else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 3 else __doc__)
