"""What a learner sees and may do, as arrays of fixed size. The spaces are shaped like Gymnasium's."""

import math
import operator
import random
from array import array
from collections.abc import Iterable, Sequence
from typing import Any, TypedDict

from . import _declarations as native
from ._declarations import ONE
from ._handles import SandtableError, ask_items
from .state import StateView

ENTITY_COLUMNS = ("id", "template", "zone", "own", "x", "y", "health", "max_health")
ACTION_COLUMNS = ("kind", "name", "index", "entity", "target", "x", "y")

Choices = list[native.Command | None]  # by action; None is to wait


class Observation(TypedDict):
    observation: "array[float]"
    action_mask: "array[int]"


class Discrete:
    """The whole numbers from 0 to n - 1."""

    def __init__(self, n: int) -> None:
        self.n = n
        self._random = random.Random()

    def seed(self, seed: int | None = None) -> None:
        self._random.seed(seed)

    def sample(self, mask: Iterable[int] | None = None) -> int:
        allowed = range(self.n) if mask is None else [action for action, is_on in enumerate(mask) if is_on]
        return self._random.choice(allowed)

    def contains(self, action: Any) -> bool:
        return hasattr(action, "__index__") and 0 <= operator.index(action) < self.n


class Box:
    """Arrays of one length, whose numbers lie from `low` to `high`."""

    def __init__(self, low: float, high: float, size: int, dtype: str) -> None:
        self.low, self.high, self.shape, self.dtype = low, high, (size,), dtype

    def contains(self, cells: Sequence[float]) -> bool:
        return (len(cells),) == self.shape and all(self.low <= cell <= self.high for cell in cells)


def _entity_row(raw: native.Entity, seat: int) -> tuple[float, ...]:
    numbers = (raw.x / ONE, raw.y / ONE, raw.health / ONE, raw.max_health / ONE)
    return (raw.id, raw.template_name, raw.zone, raw.seat == seat, *numbers)


def _action_row(raw: native.Command) -> tuple[float, ...]:
    place = (raw.column, raw.row) if raw.flags & native.HAS_CELL else (raw.x / ONE, raw.y / ONE)
    return (raw.kind, raw.name, raw.index, raw.entity, raw.target, *place)


def _table(rows: Iterable[tuple[float, ...]], size: int) -> "array[float]":
    cells = array("f", (cell for row in rows for cell in row))
    return cells + array("f", [0]) * (size - len(cells))


class Layout:
    """An observation is the time and `fields`, then a row for each entity, then a row for each action."""

    def __init__(self, fields: Sequence[str], max_entities: int, max_actions: int) -> None:
        self.fields, self.max_entities, self.max_actions = tuple(fields), max_entities, max_actions
        self.size = 1 + len(fields) + max_entities * len(ENTITY_COLUMNS) + max_actions * len(ACTION_COLUMNS)

    def spaces(self) -> dict[str, Box]:
        return {
            "observation": Box(-math.inf, math.inf, self.size, "float32"),
            "action_mask": Box(0, 1, self.max_actions, "int8"),
        }

    def choices(self, state: StateView, seat: int) -> Choices:
        legal = ask_items(native.Command, "sand_legal", state, seat)
        choices: Choices = [None, *legal] if state.game.tick_rate or not legal else [*legal]
        if len(choices) > self.max_actions:
            raise SandtableError(f"there are {len(choices)} actions; raise max_actions", "limit")
        return choices

    def mask(self, choices: Choices) -> "array[int]":
        return array("b", [1]) * len(choices) + array("b", [0]) * (self.max_actions - len(choices))

    def observe(self, state: StateView, seat: int, choices: Choices) -> Observation:
        entities = ask_items(native.Entity, "sand_entities", state, seat)[: self.max_entities]
        cells = array("f", [state.time, *(self._field(state, name, seat) for name in self.fields)])
        cells += _table((_entity_row(raw, seat) for raw in entities), self.max_entities * len(ENTITY_COLUMNS))
        cells += _table(
            (_action_row(raw or native.Command()) for raw in choices), self.max_actions * len(ACTION_COLUMNS)
        )
        return {"observation": cells, "action_mask": self.mask(choices)}

    @staticmethod
    def _field(state: StateView, name: str, seat: int) -> float:
        value = state.get(name, viewer=seat)
        if value is None:
            raise SandtableError(f"the state has no field {name!r} that seat {seat} can see", "not_found")
        return value
