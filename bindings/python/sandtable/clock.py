"""The frame clock."""

from ctypes import c_int32, sizeof

from . import _declarations as native
from ._handles import ask, fitted


class Clock:
    """Turns frame times into whole ticks, with no drift. Change `speed` and `paused` at any time."""

    def __init__(self, tick_rate: int) -> None:
        self.speed = 1.0
        self.paused = False
        self._raw = native.Clock(tick_rate=fitted(tick_rate, c_int32))

    def advance(self, seconds: float) -> int:
        """The ticks to step after a frame of this length."""
        self._raw.speed = fitted(round(self.speed * native.ONE), c_int32)
        self._raw.paused = self.paused or not self._raw.speed
        return ask("sand_clock_advance", self._raw, sizeof(self._raw), round(min(max(seconds, 0), 60) * 1_000_000))

    @property
    def fraction(self) -> float:
        """How far to draw an entity from its previous position to its present one."""
        return ask("sand_clock_fraction", self._raw, sizeof(self._raw)) / native.ONE
