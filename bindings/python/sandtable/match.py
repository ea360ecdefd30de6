"""Rollback: a real-time game whose input arrives late, twice or out of order."""

import json
from collections.abc import Sequence
from ctypes import byref, c_uint32, c_uint64, c_void_p, sizeof
from dataclasses import dataclass
from typing import Any

from . import _declarations as native
from ._handles import Buffer, Bytes, Handle, ask, ask_bytes, ask_items, call, checked, fitted, of_kind, sized
from .records import Command, Event, read_event
from .state import StateView


@dataclass(slots=True)
class MatchStatus:
    tick: int
    confirmed_tick: int
    ready_tick: int
    desync_tick: int | None
    rewinds: int


class Match(Handle):
    """Starts from a copy of a state. `window` is how far it predicts, and `history` how many states it keeps."""

    def __init__(
        self, start: StateView, *, seats: int = 2, window: int = 64, history: int = 128, record: bool = False
    ) -> None:
        options = native.MatchOptions(*(fitted(value, c_uint32) for value in (seats, window, history, record)))
        out = c_void_p()
        ask("sand_match_new", of_kind(start, StateView), options, sizeof(options), byref(out))
        super().__init__(out.value, "sand_match_free", start.game)
        self.game = start.game

    @property
    def present(self) -> StateView:
        return StateView(self.game, call("sand_match_present", self), None, self)

    @property
    def confirmed(self) -> StateView:
        return StateView(self.game, call("sand_match_confirmed", self), None, self)

    def input(self, seat: int, tick: int, commands: Sequence[Command] = (), ticks: int = 1) -> None:
        """The seat sends these at `tick`, and nothing else for `ticks` ticks. With 0 ticks it is a guess."""
        state = self.present
        raw = (native.Command * len(commands))(*(state._parse(command, seat) for command in commands))
        ask("sand_match_input", self, seat, tick, ticks, raw, len(raw), sizeof(native.Command))

    def leave(self, seat: int, tick: int) -> None:
        self.input(seat, tick, (), native.FOR_EVER)

    def step(self, ticks: int = 1) -> int:
        return ask("sand_match_step", self, ticks)

    def status(self) -> MatchStatus:
        info = native.MatchInfo()
        ask("sand_match_status", self, info, sizeof(info))
        desync_tick = info.desync_tick if info.desync_tick >= 0 else None
        return MatchStatus(info.tick, info.confirmed_tick, info.ready_tick, desync_tick, info.rewinds)

    def events(self, viewer: int = native.ALL_SEEING) -> list[Event]:
        return [read_event(raw, self.game._text) for raw in ask_items(native.Event, "sand_match_events", self, viewer)]

    def clear_events(self) -> None:
        call("sand_match_events_clear", self)

    def hash(self, tick: int) -> str | None:
        """The hash at a confirmed tick, to send to peers. None if that is not in the history."""
        value = c_uint64()
        result = call("sand_match_hash", self, tick, byref(value))
        if result == native.ERROR_NOT_FOUND:
            return None
        checked(result)
        return f"{value.value:016x}"

    def compare(self, tick: int, peer_hash: str) -> None:
        ask("sand_match_compare", self, tick, int(peer_hash, 16))

    def trace(self, tick: int) -> bytes:
        return ask_bytes("sand_match_trace", self, tick)

    def locate(self, trace: Bytes) -> dict[str, Any] | None:
        """The tick, stage and field at which a peer's trace first differs, or None."""
        with Buffer() as out:
            differs = checked(call("sand_match_locate", self, *sized(trace), out), out)
            return dict(json.loads(out.read())) if differs else None
