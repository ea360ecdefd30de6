"""A player's way through a game's levels."""

import json
from ctypes import byref, c_void_p
from typing import Any

from ._handles import Bytes, Handle, SandtableError, ask, ask_bytes, ask_with_problems, call, of_kind, sized
from .game import Game
from .records import Problem
from .state import StateView

_REFUSALS = (None, "locked", "sold_out", "too_few_stars")


class Campaign(Handle):
    """One save slot: stars, purchases and difficulty."""

    def __init__(self, game: Game) -> None:
        out = c_void_p()
        ask("sand_campaign_new", of_kind(game, Game), byref(out))
        super().__init__(out.value, "sand_campaign_free", game)

    def progress(self) -> dict[str, Any]:
        """The levels and the shop."""
        return dict(json.loads(ask_bytes("sand_campaign_progress", self)))

    def set_difficulty(self, difficulty: str) -> None:
        ask("sand_campaign_set_difficulty", self, difficulty)

    def buy(self, upgrade: str) -> str | None:
        """Buys its next rank, or returns the reason why not."""
        return _REFUSALS[ask("sand_campaign_buy", self, upgrade)]

    def refund(self) -> None:
        call("sand_campaign_refund", self)

    def battle(self, level: str) -> Game:
        """A game with the difficulty and the upgrades applied, in which to start that level."""
        out = c_void_p()
        refusal, warnings = ask_with_problems("sand_campaign_battle", self, level, byref(out))
        if refusal:
            raise SandtableError(f"the level {level!r} is locked", "locked")
        return Game.__new__(Game)._adopt(out.value, warnings, None)

    def finish(self, state: StateView) -> int:
        """Takes in a decided battle, and returns the stars that it won."""
        return ask("sand_campaign_finish", self, of_kind(state, StateView))

    def save(self) -> bytes:
        return ask_bytes("sand_campaign_save", self)

    def load(self, save: Bytes) -> list[Problem]:
        """Returns what had to change, if the game was edited since."""
        return ask_with_problems("sand_campaign_load", self, *sized(save))[1]
