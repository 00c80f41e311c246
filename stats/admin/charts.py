"""Geometry for the charts. It is all in per cent, so that text keeps its size on any screen."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, floor

from stats.evidence.models.calibration import FEWEST_GUESSES, MOST_GUESSES


@dataclass(frozen=True)
class Scale:
    start: float = FEWEST_GUESSES
    end: float = MOST_GUESSES

    @classmethod
    def around(cls, values: Iterable[float]) -> "Scale":
        """Between whole numbers."""
        values = list(values)
        return cls(floor(min(values)), max(ceil(max(values)), floor(min(values)) + 1))

    @property
    def ticks(self) -> range:
        return range(ceil(self.start), floor(self.end) + 1)

    def share(self, value: float) -> float:
        """How far along the value is, from 0 to 1."""
        return min(max((value - self.start) / (self.end - self.start), 0), 1)
