"""Where everything goes on the chart of the narrowing field. Each step down is a tenth."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordded.deduction.analysis import Analysis

LEFT, RIGHT, TOP, BOTTOM = 52, 328, 10, 180
MOST_TICKS = 9
# No words are left after the right guess, and nought has no logarithm.
FOUND_LEVEL = -0.7


class Point(NamedTuple):
    x: int
    y: int


class Tick(NamedTuple):
    at: int
    label: str


@dataclass(frozen=True)
class Chart:
    yours: list[Point]
    solvers: list[Point]
    guess_ticks: list[Tick]
    word_ticks: list[Tick]
    left = LEFT
    right = RIGHT
    bottom = BOTTOM

    @classmethod
    def of(cls, analysis: Analysis) -> "Chart":
        start = analysis.solver_path[0].words_before
        yours = [start, *(step.words_after for step in analysis.guesses)]
        solvers = [start, *(step.words_after for step in analysis.solver_path)]
        last = max(len(yours), len(solvers)) - 1
        top_level = max(math.log10(start), 1)

        def x(guess: int) -> int:
            return round(LEFT + (RIGHT - LEFT) * guess / last)

        def y(words: int) -> int:
            level = math.log10(words) if words else FOUND_LEVEL
            return round(TOP + (BOTTOM - TOP) * (top_level - level) / (top_level - FOUND_LEVEL))

        def line(counts: Sequence[int]) -> list[Point]:
            return [Point(x(guess), y(words)) for guess, words in enumerate(counts)]

        guesses = range(0, last + 1, math.ceil(last / MOST_TICKS))
        levels = [0, *(10**power for power in range(int(top_level) + 1))]
        return cls(
            yours=line(yours),
            solvers=line(solvers),
            guess_ticks=[Tick(x(guess), str(guess or "Start")) for guess in guesses],
            word_ticks=[Tick(y(words), f"{words:,}" if words else "Found") for words in levels],
        )
