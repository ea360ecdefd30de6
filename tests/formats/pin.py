#!/usr/bin/env python3
"""Adds tests/formats/VERSION, with what this release promises to keep. It never changes a folder that exists."""

import json
import shutil
import sys
import tempfile
from pathlib import Path

import pin_examples
import surface

# Each game uses nearly every word of its ruleset. The fixtures hold their own copies, so the sources may change.
GAMES = {
    "lanes": ("tests/games/defense_medley.yaml", "crossing"),
    "maze": ("tests/games/defense_medley.yaml", "marsh"),
    "cards": ("tests/games/card_medley.yaml", "wild"),
    "tactics": ("tests/games/tactics_tangle.yaml", "rows"),
}
# The level that each campaign begins with, which the greedy bot wins against an idle one.
OPENERS = {"defense": "marsh", "cards": "duel", "tactics": "columns"}
SEEDS = range(1, 9)
STEP_LIMIT = 2400
library = surface.binding()


def with_campaign(source):
    pack = json.loads(surface.output_of(surface.PROGRAM, "bake", source))
    opener = OPENERS[pack["ruleset"]]
    pack["variants"] = {name: {"edits": [{"path": "name", "set": name}]} for name in ("calm", "fierce", "gilded")}
    pack["campaign"] = {
        "levels": [opener, *(level for level in pack["levels"] if level != opener)],
        "difficulties": ["calm", "fierce"],
        "shop": {"crest": {"ranks": [{"cost": 1, "variant": "gilded"}]}},
    }
    return pack


def steps(state, seed, specs):
    """Plays on, and yields whenever a command has just been sent."""
    game = state.game
    bots = [game.bot(spec, seed) for spec in specs[: 1 if game.tick_rate else 2]]
    for _ in range(STEP_LIMIT * 2):
        for seat, bot in enumerate(bots):
            if state.outcome() == "playing" and (command := bot.choose(state, seat)):
                state.send(command)
                yield
        state.step()


def richest_game(game, level):
    """The recording, and the snapshot from it, of the moment at which random play stores the most kinds of field."""
    best = (0, b"", b"")
    for seed in SEEDS:
        state = game.start(level, seed, events=False, record=True)
        moments = [state.save() for _ in steps(state, seed, ("random", "random")) if state.time < STEP_LIMIT]
        scored = ((len(set(surface.paths(json.loads(one)))), one) for one in moments[: len(moments) // 2])
        score, snapshot = max(scored)
        best = max(best, (score, snapshot, state.recording()))
    return best[1:]


def sequel_of(game, snapshot):
    state = game.start(events=False, record=True)
    state.load(snapshot)
    list(steps(state, 1, ("greedy", "random")))
    return state.recording()


def save_of(game):
    campaign, level = library.Campaign(game), OPENERS[game.info["ruleset"]]
    campaign.set_difficulty("fierce")
    for seed in SEEDS:
        state = campaign.battle(level).start(level, seed, events=False)
        list(steps(state, seed, ("greedy", "idle")))
        if state.outcome() == "victory" and campaign.finish(state) and not campaign.buy("crest"):
            return campaign.save()
    sys.exit(f"The greedy bot did not win {level}; choose another opener.")


def write_release(folder):
    for name, (source, level) in GAMES.items():
        pack = json.dumps(with_campaign(source), ensure_ascii=False, separators=(",", ":")).encode() + b"\n"
        game = library.Game(pack)
        snapshot, recording = richest_game(game, level)
        files = {"json": pack, "recording": recording, "snapshot": snapshot, "save": save_of(game)}
        for suffix, content in {**files, "sequel": sequel_of(game, snapshot)}.items():
            (folder / f"{name}.{suffix}").write_bytes(content)
    pin_examples.write_examples(library, folder / "examples")
    surface.write_facts(folder / "api.txt", surface.api_facts())
    surface.write_facts(folder / "names.txt", surface.name_facts())
    surface.write_facts(folder / "answers.txt", surface.answer_facts(folder))


def main():
    release = surface.FOLDER / surface.version()
    if release.exists():
        sys.exit(f"{release} is pinned already, and stays as it is. Raise the version to pin another release.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, release.name)
        folder.mkdir()
        write_release(folder)
        shutil.move(folder, release)
    print(f"Pinned {release}.")


if __name__ == "__main__":
    main()
