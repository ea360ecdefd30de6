"""What the tests of card playtests and card examples share."""

import functools
import json
import os
import subprocess
import tempfile
from pathlib import Path

EXAMPLE = "examples/cards"


def output(*arguments):
    done = subprocess.run([os.environ["SANDTABLE"], *map(str, arguments)], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def answer(verb, game, *options):
    """The JSON of a verb, for a game that is a path or a pack."""
    if isinstance(game, str):
        return json.loads(output(verb, game, "--json", *options))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.json")
        path.write_text(json.dumps(game))
        return answer(verb, str(path), *options)


def playtest(game, level, games, *options):
    return answer("playtest", game, "--level", level, "--games", games, *options)["levels"][level]


@functools.cache
def pack_of(path):
    with tempfile.TemporaryDirectory() as folder:
        baked = Path(folder, "pack.json")
        output("bake", path, "-o", baked)
        return json.loads(baked.read_text())


def share_won(game, level, games, bot, rival):
    """Half of the games are played from each seat."""
    first = playtest(game, level, games // 2, "--bot", bot, "--bot", rival)
    second = playtest(game, level, games // 2, "--bot", rival, "--bot", bot, "--seed", games // 2 + 1)
    return (first["outcomes"]["victory"] + second["outcomes"]["defeat"]) / games
