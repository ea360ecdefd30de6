#!/usr/bin/env python3
"""Every platform must reach the pinned hashes of every example game and bot, and continue from the others' snapshots.

usage: run.py PROGRAM [--pin] NAME=COMMAND...      with --pin, the first platform's hashes become the pinned ones

A platform's COMMAND is a player. It is given a file with one job a line, its fields parted by tabs:

    PACK  LEVEL  BOT  SEATS  SEED  STEPS  LOAD  SAVE

For each, it starts the level with the seed, and loads the snapshot LOAD unless that is "-". It makes a bot with that
seed for each seat, and takes STEPS steps or until the game is decided. In real time a step is to send each bot's
commands until it waits, and to run a tick. In turns it is to send the command of the first bot that has one. Then it
saves a snapshot as SAVE, and prints the hash on a line, as 16 hex digits. Paths are relative to the working folder.
"""

import json
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

PINNED = Path("tests/platforms/pinned.txt")
FOLDER = Path("build/platforms")
BOTS = ("idle", "random", "greedy", "search")
SEED = 7
# The steps of a game's two legs.
TICKS = (1200, 2400)
COMMANDS = (12, 60)


class Case(NamedTuple):
    game: str
    level: str
    bot: str
    real_time: bool
    seats: int

    @property
    def name(self) -> str:
        return f"{self.game}.{self.level}.{self.bot}"

    def snapshot(self, platform: str, leg: int) -> Path:
        return FOLDER / platform / f"{self.name}.{leg}"

    def job(self, leg: int, load: Path | str, save: Path) -> str:
        steps = TICKS[leg] if self.real_time else COMMANDS[leg]
        fields = (FOLDER / f"{self.game}.json", self.level, self.bot, self.seats, SEED, steps, load, save)
        return "\t".join(map(str, fields)) + "\n"


def baked_cases(program: str) -> Iterator[Case]:
    """The first and last level of each example, but for those that need a host's extension."""
    for source in sorted(Path("examples").glob("*/game.yaml")):
        if "\nrequires:" in source.read_text(encoding="utf-8"):
            continue
        pack = FOLDER / f"{source.parent.name}.json"
        subprocess.run([program, "bake", source, "-o", pack], check=True, stdout=subprocess.DEVNULL)
        content = json.loads(pack.read_text(encoding="utf-8"))
        levels = list(content.get("runs") or content["levels"])
        real_time = content["ruleset"] == "defense"
        seats = 1 if real_time or "runs" in content else 2
        for level in dict.fromkeys([levels[0], levels[-1]]):
            yield from (Case(pack.stem, level, bot, real_time, seats) for bot in BOTS)


def play(platform: str, command: str, cases: list[Case], leg: int, source: str | None) -> list[str]:
    jobs = FOLDER / platform / f"jobs{leg}.txt"
    jobs.parent.mkdir(exist_ok=True)
    lines = (case.job(leg, case.snapshot(source, 0) if source else "-", case.snapshot(platform, leg)) for case in cases)
    jobs.write_text("".join(lines), encoding="utf-8")
    start = time.monotonic()
    done = subprocess.run([*shlex.split(command), jobs], stdout=subprocess.PIPE, text=True, check=False)
    hashes = done.stdout.split()
    if done.returncode or len(hashes) != len(cases):
        sys.exit(f"{platform}: the player ended with status {done.returncode} after {len(hashes)} of {len(cases)} jobs")
    origin = f"snapshots from {source}" if source else "the start"
    print(f"{platform}: {len(cases)} games from {origin}, {time.monotonic() - start:.1f} s", flush=True)
    return hashes


def play_everywhere(players: dict[str, str], cases: list[Case]) -> dict[str, list[str]]:
    """Each platform's lines for the pinned file. It plays the second leg on from its neighbour's first."""
    names = list(players)
    first = {name: play(name, players[name], cases, 0, None) for name in names}
    second = {name: play(name, players[name], cases, 1, names[index - 1]) for index, name in enumerate(names)}
    return {
        name: [f"{one} {two} {case.name}" for one, two, case in zip(first[name], second[name], cases, strict=True)]
        for name in names
    }


def differences(results: dict[str, list[str]], cases: list[Case]) -> Iterator[str]:
    pinned = PINNED.read_text(encoding="utf-8").splitlines()
    reference = next(iter(results))
    if [line.split(maxsplit=2)[2] for line in pinned] != [case.name for case in cases]:
        yield "the examples are not those that were pinned"
        return
    for name, lines in results.items():
        for case, line, wanted in zip(cases, lines, pinned, strict=True):
            if line != wanted:
                yield f"{name}: got {line}, pinned {wanted.removesuffix(case.name)}"
            # With equal bytes, continuing from one neighbour's snapshot is continuing from anyone's.
            elif case.snapshot(name, 0).read_bytes() != case.snapshot(reference, 0).read_bytes():
                yield f"{name}: the snapshot of {case.name} is not that of {reference}"


def main(program: str, *words: str) -> int:
    players = dict(word.split("=", 1) for word in words if word != "--pin")
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir(parents=True)
    cases = list(baked_cases(program))
    results = play_everywhere(players, cases)
    reference = next(iter(results.values()))
    if "--pin" in words:
        PINNED.write_text("\n".join(reference) + "\n", encoding="utf-8")
    found = list(differences(results, cases))
    if not found:
        print(f"The pinned hashes hold on {', '.join(players)}.")
        return 0
    print(*found, sep="\n", file=sys.stderr)
    if all(lines == reference for lines in results.values()):
        print("The platforms agree. If a rule, bot or example was changed, run `make pin-platforms`.", file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 2 else __doc__)
