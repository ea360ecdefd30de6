"""Sandtable's rules engine for Python: load a game, play it, save it, study it, and train on it."""

from typing import TYPE_CHECKING, Any

from ._declarations import ALL_SEEING
from ._handles import SandtableError
from .campaign import Campaign
from .clock import Clock
from .game import Bot, Game, Replay
from .lab import SandtableWarning, compare, decks, load, playtest, study, sweep, train, tune
from .match import Match, MatchStatus
from .records import Command, Entity, Event, Outcome, Problem
from .state import State, StateView

if TYPE_CHECKING:
    from .environments import Environment as Environment
    from .environments import TurnEnvironment as TurnEnvironment

__all__ = [
    "ALL_SEEING",
    "Bot",
    "Campaign",
    "Clock",
    "Command",
    "Entity",
    "Event",
    "Game",
    "Match",
    "MatchStatus",
    "Outcome",
    "Problem",
    "Replay",
    "SandtableError",
    "SandtableWarning",
    "State",
    "StateView",
    "compare",
    "decks",
    "load",
    "playtest",
    "study",
    "sweep",
    "train",
    "tune",
]


def __getattr__(name: str) -> Any:
    """The environments need Gymnasium, so they are imported only when they are asked for."""
    if name not in ("Environment", "TurnEnvironment"):
        raise AttributeError(f"module 'sandtable' has no attribute {name!r}")
    from . import environments

    return getattr(environments, name)
