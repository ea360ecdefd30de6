"""What a learner sees and may do, as arrays of fixed size."""

from collections.abc import Sequence
from typing import Any

import numpy
from gymnasium import spaces
from numpy.typing import NDArray

from . import _declarations as native
from ._declarations import ONE
from ._handles import SandtableError, ask_items
from .state import StateView

ENTITY_COLUMNS = ("id", "template", "zone", "own", "x", "y", "health", "max_health")
ACTION_COLUMNS = ("kind", "name", "index", "entity", "target", "x", "y")

Choices = list[native.Command | None]  # by action; None is to wait
Observation = dict[str, NDArray[Any]]

_LARGEST = 2**63 / ONE  # of any number in a game


def _entity_row(raw: native.Entity, seat: int) -> tuple[float, ...]:
    numbers = (raw.x / ONE, raw.y / ONE, raw.health / ONE, raw.max_health / ONE)
    return (raw.id, raw.template_name, raw.zone, raw.seat == seat, *numbers)


def _action_row(raw: native.Command) -> tuple[float, ...]:
    place = (raw.column, raw.row) if raw.flags & native.HAS_CELL else (raw.x / ONE, raw.y / ONE)
    return (raw.kind, raw.name, raw.index, raw.entity, raw.target, *place)


def _table(rows: Sequence[tuple[float, ...]], size: int) -> list[float]:
    cells = [cell for row in rows for cell in row]
    return cells + [0] * (size - len(cells))


class Layout:
    """An observation is the time and `fields`, then a row for each entity, then a row for each action."""

    def __init__(self, fields: Sequence[str], max_entities: int, max_actions: int) -> None:
        self.fields, self.max_entities, self.max_actions = tuple(fields), max_entities, max_actions
        self.size = 1 + len(fields) + max_entities * len(ENTITY_COLUMNS) + max_actions * len(ACTION_COLUMNS)

    def observation_space(self) -> spaces.Dict:
        numbers = spaces.Box(-_LARGEST, _LARGEST, (self.size,), numpy.float32)
        return spaces.Dict(observation=numbers, action_mask=spaces.Box(0, 1, (self.max_actions,), numpy.int8))

    def choices(self, state: StateView, seat: int) -> Choices:
        legal = ask_items(native.Command, "sand_legal", state, seat)
        choices: Choices = [None, *legal] if state.game.tick_rate or not legal else [*legal]
        if len(choices) > self.max_actions:
            raise SandtableError(f"there are {len(choices)} actions; raise max_actions", "limit")
        return choices

    def mask(self, choices: Choices) -> NDArray[numpy.int8]:
        return (numpy.arange(self.max_actions) < len(choices)).astype(numpy.int8)

    def observe(self, state: StateView, seat: int, choices: Choices) -> Observation:
        entities = ask_items(native.Entity, "sand_entities", state, seat)[: self.max_entities]
        cells = [state.time, *(self._field(state, name, seat) for name in self.fields)]
        cells += _table([_entity_row(raw, seat) for raw in entities], self.max_entities * len(ENTITY_COLUMNS))
        cells += _table(
            [_action_row(raw or native.Command()) for raw in choices], self.max_actions * len(ACTION_COLUMNS)
        )
        return {"observation": numpy.array(cells, numpy.float32), "action_mask": self.mask(choices)}

    @staticmethod
    def _field(state: StateView, name: str, seat: int) -> float:
        value = state.get(name, viewer=seat)
        if value is None:
            raise SandtableError(f"the state has no field {name!r} that seat {seat} can see", "not_found")
        return value
