"""Sandtable's rules engine for Python: load a game, play it, save it, study it, and train on it."""

from ._declarations import ALL_SEEING
from ._handles import SandtableError
from .campaign import Campaign
from .clock import Clock
from .environments import Environment, TurnEnvironment
from .game import Bot, Game, Replay
from .lab import SandtableWarning, compare, decks, load, playtest, study, sweep, train, tune
from .match import Match, MatchStatus
from .records import Command, Entity, Event, Outcome, Problem
from .state import State, StateView

__all__ = [
    "ALL_SEEING",
    "Bot",
    "Campaign",
    "Clock",
    "Command",
    "Entity",
    "Environment",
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
    "TurnEnvironment",
    "compare",
    "decks",
    "load",
    "playtest",
    "study",
    "sweep",
    "train",
    "tune",
]
