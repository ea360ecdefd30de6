#!/usr/bin/env python3
"""Plays a recording and prints its final hash. Usage: replay.py FILE"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # needless once the package is installed

from sandtable import Replay, SandtableError


def main(arguments: list[str]) -> int:
    if len(arguments) != 1:
        print("usage: replay.py FILE", file=sys.stderr)
        return 2
    try:
        with Replay(Path(arguments[0]).read_bytes()) as replay:
            replay.seek(replay.length)
            print(replay.state.hash())
    except (OSError, SandtableError) as error:
        print(error, file=sys.stderr)
        return 1 if isinstance(error, SandtableError) and error.code == "desync" else 2
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
