"""One game in progress."""

import json
from collections.abc import Mapping
from ctypes import byref, c_int64, sizeof
from typing import TYPE_CHECKING, Any, get_args

from . import _declarations as native
from ._declarations import ALL_SEEING
from ._handles import (
    Buffer,
    Bytes,
    Handle,
    ask,
    ask_bytes,
    ask_items,
    ask_with_problems,
    call,
    checked,
    json_bytes,
    of_kind,
    sized,
)
from .records import Command, Entity, Event, Outcome, Problem, read_entity, read_event

if TYPE_CHECKING:
    from .game import Game

_OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)


class StateView(Handle):
    """A state to look at. A `viewer` is ALL_SEEING or a seat, which gets only what it may know."""

    def __init__(self, game: "Game", pointer: int | None, release: str | None, owner: Handle) -> None:
        super().__init__(pointer, release, owner)
        self.game = game

    @property
    def time(self) -> int:
        """The tick, or the turn."""
        return int(self.get("tick" if self.game.tick_rate else "turn") or 0)

    def outcome(self, seat: int = 0) -> Outcome:
        return _OUTCOMES[ask("sand_outcome", self, seat)]

    def hash(self) -> str:
        """Sixteen hex digits, the same on every platform."""
        self.outcome()  # raises if the state has failed
        return f"{call('sand_state_hash', self):016x}"

    def get(self, field: str, entity: int = 0, viewer: int = ALL_SEEING) -> float | None:
        """A number of an entity or of the state. None if there is no such thing, or it is hidden."""
        value = c_int64()
        result = call("sand_get", self, viewer, entity, field, byref(value))
        if result == native.ERROR_NOT_FOUND:
            return None
        checked(result)
        return value.value / native.ONE

    def entities(self, viewer: int = ALL_SEEING) -> list[Entity]:
        return [read_entity(raw, self.game._text) for raw in ask_items(native.Entity, "sand_entities", self, viewer)]

    def events(self, viewer: int = ALL_SEEING) -> list[Event]:
        """What has happened since clear_events()."""
        return [read_event(raw, self.game._text) for raw in ask_items(native.Event, "sand_events", self, viewer)]

    def clear_events(self) -> None:
        call("sand_events_clear", self)

    def query(self, topic: str, arguments: Mapping[str, Any] | None = None, viewer: int = ALL_SEEING) -> Any:
        """JSON on "state", "events", "game" or one of the ruleset's topics."""
        with Buffer() as out:
            checked(call("sand_query", self, viewer, topic, json_bytes(dict(arguments or {})), out), out)
            return json.loads(out.read())

    def describe(self, viewer: int = ALL_SEEING) -> dict[str, Any]:
        return dict(self.query("state", viewer=viewer))

    def legal(self, seat: int = ALL_SEEING) -> list[Command]:
        """The commands that would be accepted, by default from the seat to act."""
        return list(self.query("legal", viewer=seat))

    def preview(self, command: Command, sender: int = ALL_SEEING) -> dict[str, Any]:
        """A command's cost and other facts, with a "reason" if it would be refused."""
        return dict(json.loads(ask_bytes("sand_preview", self, self._parse(command, sender), sizeof(native.Command))))

    def save(self) -> bytes:
        return ask_bytes("sand_state_save", self)

    def recording(self) -> bytes:
        """Needs a state that was started with record=True."""
        return ask_bytes("sand_state_recording", self)

    def clone(self, *, events: bool = True, record: bool = False) -> "State":
        copy = self.game.start(events=events, record=record)
        copy.copy_from(self)
        return copy

    def _parse(self, command: Command, sender: int) -> native.Command:
        raw = native.Command()
        ask_with_problems("sand_command_parse", self, sender, *sized(json_bytes(command)), raw, sizeof(raw))
        return raw


class State(StateView):
    """A state to play, from Game.start()."""

    def send(self, command: Command, sender: int = ALL_SEEING) -> str | None:
        """In turns, applies it or returns the reason why not. In real time, queues it for the next step.

        With a seat as `sender`, a command for another seat or for the host alone raises SandtableError."""
        return self._send(self._parse(command, sender))

    def step(self, ticks: int = 1) -> int:
        """Returns the ticks run, which are fewer once the game is decided."""
        return ask("sand_step", self, ticks)

    def copy_from(self, other: StateView) -> None:
        ask("sand_state_copy", self, of_kind(other, StateView))

    def load(self, snapshot: Bytes) -> None:
        ask_with_problems("sand_state_load", self, *sized(snapshot))

    def migrate(self, snapshot: Bytes) -> list[Problem]:
        """Loads a snapshot from before an edit of the game, and returns what could not be carried over."""
        return ask_with_problems("sand_state_migrate", self, *sized(snapshot))[1]

    def _send(self, raw: native.Command) -> str | None:
        return self.game._text(ask("sand_send", self, raw, sizeof(raw)))
