"""The program, run on the small game behind the defence cases with some changes."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

from run_cases import merge_patch

PROGRAM = os.environ["SANDTABLE"]


def run(verb, game, *options):
    with tempfile.TemporaryDirectory() as folder:
        if not isinstance(game, str):
            Path(folder, "game.json").write_text(json.dumps(game))
            game = folder
        return subprocess.run([PROGRAM, verb, game, *options], capture_output=True, text=True, timeout=60)


def answer(verb, game, *options):
    done = run(verb, game, "--json", *options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def small_game(patch):
    game = {
        "format": 1,
        "ruleset": "defense",
        "templates": {"foe": {"health": 9}, "archer": {"tower": {}, "ranged": {"range": 3, "damage": 1}}},
        "levels": {"field": {"paths": {"main": {"points": [[0, 0], [9, 0]]}}, "waves": [{}]}},
    }
    return merge_patch(game, patch)
