"""Games, their bots, and recordings of them."""

import json
from collections.abc import Mapping, Sequence
from ctypes import byref, c_uint64, c_void_p, sizeof
from functools import cached_property
from typing import Any, NamedTuple

from . import _declarations as native
from ._handles import (
    Bytes,
    Handle,
    SandtableError,
    ask,
    ask_bytes,
    ask_with_problems,
    call,
    fitted,
    json_bytes,
    of_kind,
    sized,
)
from .records import Command, Problem
from .state import State, StateView


class Recipe(NamedTuple):
    """What a game was made from, so that the lab can make other versions of it."""

    pack: bytes
    variants: list[str]
    edits: list[str]


class Game(Handle):
    """Immutable rules and content, which threads may share."""

    _recipe: Recipe | None = None  # a recording's game has none

    def __init__(
        self, pack: Bytes | str | Mapping[str, Any], *, variants: Sequence[str] = (), edits: Sequence[str] = ()
    ) -> None:
        """`pack` is what `sandtable bake` writes, or the same as a dict. An edit is like "levels.*.gold+=50"."""
        if isinstance(pack, Mapping):
            pack = json_bytes(dict(pack))
        data = sized(pack.encode() if isinstance(pack, str) else pack)
        changes = json_bytes({"variants": variants, "edits": edits})
        out = c_void_p()
        warnings = ask_with_problems("sand_game_new_with", None, *data, changes, byref(out))[1]
        self._adopt(out.value, warnings, None)
        self._recipe = Recipe(data[0], list(variants), list(edits))

    def __deepcopy__(self, memo: object) -> "Game":
        """It never changes, so it is its own copy. `gymnasium.make` copies its arguments."""
        return self

    def _adopt(self, pointer: int | None, warnings: list[Problem], owner: Handle | None) -> "Game":
        super().__init__(pointer, None if owner else "sand_game_free", owner)
        self.warnings = warnings
        self.tick_rate: int = call("sand_game_tick_rate", self)  # 0 in a game of turns
        self._texts: dict[int, str | None] = {0: None}
        return self

    @cached_property
    def info(self) -> dict[str, Any]:
        """The ruleset, the fingerprint, and the definitions by section: `info["levels"][0]["id"]`."""
        return dict(json.loads(ask_bytes("sand_game_info", self)))

    def start(self, level: str | None = None, seed: int = 1, *, events: bool = True, record: bool = False) -> State:
        """Starts a level, by default the first. Pass events=False if you will never clear them."""
        word = 0 if level is None else call("sand_game_word", self, level)
        if level is not None and not word:
            raise SandtableError(f"there is no level {level!r}", "not_found")
        options = native.Options(seed=fitted(seed, c_uint64), level=word, no_events=not events, record=record)
        out = c_void_p()
        ask("sand_state_new", self, options, sizeof(options), byref(out))
        return State(self, out.value, "sand_state_free", self)

    def bot(self, spec: str, seed: int = 1) -> "Bot":
        """`spec` is as on the command line: "search:level=3"."""
        return Bot(self, spec, seed)

    def _text(self, word: int) -> str | None:
        if word not in self._texts:
            text = call("sand_game_text", self, word)
            self._texts[word] = None if text is None else text.decode()
        return self._texts[word]

    def _write(self, raw: native.Command) -> Command:
        return dict(json.loads(ask_bytes("sand_command_write", self, raw, sizeof(raw))))


class Bot(Handle):
    """One player of one game."""

    def __init__(self, game: Game, spec: str, seed: int = 1) -> None:
        out = c_void_p()
        ask_with_problems("sand_bot_new", of_kind(game, Game), spec, seed, byref(out))
        super().__init__(out.value, "sand_bot_free", game)
        self.game = game

    def choose(self, state: StateView, seat: int = 0) -> Command | None:
        """None is to wait."""
        raw = native.Command()
        chose = ask("sand_bot_choose", self, of_kind(state, StateView), seat, raw, sizeof(raw))
        return self.game._write(raw) if chose else None


class Replay(Handle):
    """A recording, which holds its own game. A position counts ticks in real time, and otherwise commands."""

    def __init__(self, recording: Bytes) -> None:
        out = c_void_p()
        ask_with_problems("sand_replay_new", None, *sized(recording), byref(out))
        super().__init__(out.value, "sand_replay_free")
        self.length = ask("sand_replay_length", self)

    @property
    def game(self) -> Game:
        return Game.__new__(Game)._adopt(call("sand_replay_game", self), [], self)

    @property
    def state(self) -> StateView:
        """It follows each seek. To play on from it, clone it."""
        game = self.game
        return StateView(game, call("sand_replay_state", self), None, game)

    @property
    def position(self) -> int:
        return ask("sand_replay_position", self)

    def seek(self, position: int) -> int:
        """Plays on, with every event on the way, and returns the position reached. Going back is a jump.

        Raises with the code "desync" if a hash is not the recorded one."""
        return ask_with_problems("sand_replay_seek", self, position)[0]

    def jump(self, position: int) -> int:
        """Goes either way by the quickest route, and leaves no events."""
        return ask_with_problems("sand_replay_jump", self, position)[0]
