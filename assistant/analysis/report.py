"""An analysis as its page receives it."""

from dataclasses import dataclass
from itertools import zip_longest
from statistics import fmean
from typing import NamedTuple

from django.utils.functional import cached_property

from assistant.analysis.chart import Chart
from game.boards import Row
from game.rules.state import PlayState
from game.rules.wording import hint_sentence
from wordded.deduction.analysis import Analysis, GuessAnalysis, SolverStep
from wordded.deduction.knowledge import Hint


class Turn(NamedTuple):
    row: Row
    hints: list[str]
    """Those taken since the guess before."""
    findings: GuessAnalysis


@dataclass(frozen=True)
class Report:
    analysis: Analysis
    state: PlayState

    @cached_property
    def turns(self) -> list[Turn]:
        turns: list[Turn] = []
        hints = []
        for clue in self.state.clues:
            if isinstance(clue, Hint):
                hints.append(hint_sentence(clue))
            else:
                turns.append(
                    Turn(Row(len(turns) + 1, clue), hints, self.analysis.guesses[len(turns)])
                )
                hints = []
        return turns

    @property
    def solver_rows(self) -> list[Row]:
        return [Row(n, step.guess) for n, step in enumerate(self.analysis.solver_path, start=1)]

    @property
    def side_by_side(self) -> list[tuple[GuessAnalysis | None, SolverStep | None]]:
        return list(zip_longest(self.analysis.guesses, self.analysis.solver_path))

    @property
    def skill(self) -> int | None:
        return _mean([step.skill for step in self.analysis.guesses if step.skill is not None])

    @property
    def luck(self) -> int | None:
        return _mean([step.luck for step in self.analysis.guesses])

    @cached_property
    def chart(self) -> Chart:
        return Chart.of(self.analysis)


def _mean(scores: list[int]) -> int | None:
    return round(fmean(scores)) if scores else None
