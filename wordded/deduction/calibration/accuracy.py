"""How well calibration recovers the truth of a simulation."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt
from statistics import fmean

from wordded.deduction.calibration.estimates import RoundEstimate
from wordded.deduction.calibration.simulation import Simulation
from wordded.deduction.standing import Standing


@dataclass(frozen=True, slots=True)
class Accuracy:
    """Over the rounds with enough plays to be shown. Errors are root mean squares, in guesses."""

    rounds: int
    error: float
    raw_error: float
    coverage: float

    @classmethod
    def of(cls, trials: Iterable[tuple[Simulation, list[RoundEstimate]]]) -> "Accuracy":
        errors, raw_errors, covered = [], [], []
        for simulation, estimates in trials:
            raw_means = simulation.plays.raw_means()
            for found in estimates:
                if found.standing is not Standing.TOO_FEW_PLAYS:
                    truth = simulation.true_guesses[found.round]
                    errors.append((found.estimate - truth) ** 2)
                    raw_errors.append((raw_means[found.round] - truth) ** 2)
                    covered.append(found.low <= truth <= found.high)
        return cls(len(errors), sqrt(fmean(errors)), sqrt(fmean(raw_errors)), fmean(covered))
