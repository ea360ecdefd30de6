#!/usr/bin/env python3
"""Times a default playtest of each game in tests/planted, and fails if a verdict is wrong or comes too late.

The time is the CPU time of the whole process, on all its threads.
"""

import argparse
import json
import statistics
import sys
import tempfile
from pathlib import Path

from scaling_games import Document
from timing import timed

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests" / "planted"))
from expectations import game_of, rows, wrong_verdicts  # type: ignore[import-not-found]


def judge(program: str, row: Document, folder: Path) -> tuple[float, list[str]]:
    """The seconds that its playtest takes, and what is wrong with the report."""

    def playtest(game: Document, *options: str) -> tuple[float, Document]:
        (folder / "game.json").write_text(json.dumps(game))
        seconds, report = timed([program, "playtest", str(folder), "--level", row["level"], "--json", *options])
        return seconds, report["levels"][row["level"]]

    seconds, report = playtest(game_of(row))
    return seconds, list(wrong_verdicts(row, report, lambda *arguments: playtest(*arguments)[1]))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("only", nargs="?", default="", help="part of the names of the games to play")
    parser.add_argument("--limit", type=float, default=20, help="seconds for one level")
    options = parser.parse_args()
    times, failed = [], 0
    for row in rows("defense", "cards", "tactics"):
        if options.only not in row["game"]:
            continue
        with tempfile.TemporaryDirectory() as scratch:
            seconds, wrong = judge(options.program, row, Path(scratch))
        wrong += [f"over the limit of {options.limit:g} s"] * (seconds > options.limit)
        print(f"verdict, {row['game']}, {row['level']}: {seconds:.1f} s", *wrong, sep="\n  FAILED: ", flush=True)
        times.append(seconds)
        failed += bool(wrong)
    if not times:
        parser.error(f"no planted game has {options.only!r} in its name")
    print(
        f"verdicts: {len(times) - failed} of {len(times)} right and in time; median {statistics.median(times):.1f} s, "
        f"longest {max(times):.1f} s, {sum(times):.0f} s in all"
    )
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
