"""The plain values that the engine gives and takes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from . import _declarations as native
from ._declarations import ONE

Command = dict[str, Any]  # as in a script: {"do": "build", "slot": 0, "template": "archer"}
Problem = dict[str, Any]  # code, severity, path and message
Outcome = Literal["playing", "victory", "defeat", "draw", "timeout"]
Point = tuple[float, float]
Words = Callable[[int], str | None]


@dataclass(slots=True)
class Entity:
    id: int
    template: str | None
    zone: str | None
    action: str | None
    seat: int
    target: int
    position: Point
    previous_position: Point
    facing: Point
    health: float
    max_health: float


@dataclass(slots=True)
class Event:
    kind: str | None
    time: int  # the tick or turn
    seat: int | None
    entity: int
    template: str | None
    other: int
    other_template: str | None
    name: str | None  # the ability, status or command behind it
    reason: str | None
    damage_kind: str | None
    index: int | None  # a slot, a wave or an option
    value: float | None
    position: Point | None  # a point, or a column and a row
    batch: bool
    # These four are a match's.
    predicted: bool
    confirmed: bool
    repeated: bool
    retracted: bool


def read_entity(raw: native.Entity, text: Words) -> Entity:
    return Entity(
        id=raw.id,
        template=text(raw.template_name),
        zone=text(raw.zone),
        action=text(raw.action),
        seat=raw.seat,
        target=raw.target,
        position=(raw.x / ONE, raw.y / ONE),
        previous_position=(raw.previous_x / ONE, raw.previous_y / ONE),
        facing=(raw.facing_x / ONE, raw.facing_y / ONE),
        health=raw.health / ONE,
        max_health=raw.max_health / ONE,
    )


def read_event(raw: native.Event, text: Words) -> Event:
    return Event(
        kind=text(raw.kind),
        time=raw.time,
        seat=raw.seat if raw.flags & native.HAS_SEAT else None,
        entity=raw.entity,
        template=text(raw.entity_template),
        other=raw.other,
        other_template=text(raw.other_template),
        name=text(raw.name),
        reason=text(raw.reason),
        damage_kind=text(raw.damage_kind),
        index=raw.index if raw.flags & native.HAS_INDEX else None,
        value=raw.value / ONE if raw.flags & native.HAS_VALUE else None,
        position=(raw.x / ONE, raw.y / ONE) if raw.flags & (native.HAS_POINT | native.HAS_CELL) else None,
        batch=bool(raw.flags & native.BATCH),
        predicted=bool(raw.flags & native.PREDICTED),
        confirmed=bool(raw.flags & native.CONFIRMED),
        repeated=bool(raw.flags & native.REPEATED),
        retracted=bool(raw.flags & native.RETRACTED),
    )
