"""The player of run.py's jobs for the Python package."""

import sys
from functools import cache
from pathlib import Path

from sandtable import Game


@cache
def game_of(pack):
    return Game(Path(pack).read_bytes())


def step(state, bots):
    for seat, bot in enumerate(bots):
        while command := bot.choose(state, seat):
            state.send(command)
            if not state.game.tick_rate:
                return
    state.step()


def run_job(pack, level, bot, seats, seed, steps, load, save):
    game = game_of(pack)
    state = game.start(level, int(seed), events=False)
    if load != "-":
        state.load(Path(load).read_bytes())
    bots = [game.bot(bot, int(seed)) for _ in range(int(seats))]
    for _ in range(int(steps)):
        if state.outcome() != "playing":
            break
        step(state, bots)
    Path(save).write_bytes(state.save())
    print(state.hash())


for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines():
    run_job(*line.split("\t"))
