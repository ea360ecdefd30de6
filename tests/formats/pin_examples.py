"""Stores recordings and a snapshot of every level of every example, with how each recording goes."""

import json
from pathlib import Path

import played
import surface

EXAMPLES = ("lanes", "maze", "pop", "lawn", "cards", "market", "climb", "tactics", "skirmish")
SOURCES = [*(Path("examples", name) for name in EXAMPLES), *sorted(Path("tests/games").glob("*_*.yaml"))]
TICK_LIMIT = 30000  # ends an endless level


def play(game, level, spec):
    """The recording of a whole game."""
    state = game.start(level, 1, events=False, record=True)
    bots = [game.bot(spec, 1) for _ in state.describe()["results"]]
    for _ in range(TICK_LIMIT):
        for seat, bot in enumerate(bots):
            if state.outcome() == "playing" and (command := bot.choose(state, seat)):
                state.send(command)
        if state.outcome() != "playing":
            break
        state.step()
    return state.recording()


def halfway(library, recording):
    replay = library.Replay(recording)
    replay.jump(replay.length // 2)
    return replay.state.save()


def write_examples(library, folder):
    folder.mkdir()
    endings = {}
    for source in SOURCES:
        pack = surface.output_of(surface.PROGRAM, "bake", source)
        (folder / f"{source.stem}.json").write_text(pack, encoding="utf-8")
        game = library.Game(pack.encode())
        for level in (level["id"] for level in game.info["levels"]):
            for spec in ("greedy", "random"):
                name, recording = f"{source.stem}.{level}.{spec}", play(game, level, spec)
                (folder / f"{name}.recording").write_bytes(recording)
                (folder / f"{name}.snapshot").write_bytes(halfway(library, recording))
                endings[name] = played.outcome_of(folder / f"{name}.recording")
    rows = ",\n".join(f"{json.dumps(name)}: {json.dumps(ending)}" for name, ending in endings.items())
    (folder / "endings.json").write_text(f"{{\n{rows}\n}}\n", encoding="utf-8")
