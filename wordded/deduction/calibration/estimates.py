"""Each round's difficulty in expected guesses, with an interval."""

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from wordded.deduction.calibration.fitting import fit_hazards
from wordded.deduction.calibration.hazard import expected_guesses, guesses_saved, log_odds_across
from wordded.deduction.calibration.plays import Plays
from wordded.deduction.standing import Standing

INTERVAL_LEVEL = 0.9


@dataclass(frozen=True, slots=True)
class RoundEstimate:
    """The mean score, a loss counting 7, if every player in the sample had played this round."""

    round: int
    plays: int
    estimate: float
    low: float
    high: float

    @property
    def standing(self) -> Standing:
        """With too few plays the figures are mostly the prior, and should not be shown."""
        return Standing.of(self.plays)


def calibrate(plays: Plays) -> list[RoundEstimate]:
    """An estimate for each round that has a play, in the order of the rounds' numbers."""
    if not plays:
        return []
    fit = fit_hazards(_renumbered(plays))
    log_odds = log_odds_across(fit.abilities, steps=fit.steps, difficulties=fit.difficulties)
    saved = guesses_saved(log_odds).mean(axis=1)
    errors = fit.standard_errors(step_shares=saved / saved.sum(axis=1, keepdims=True))
    # The interval is drawn in logits, so that its ends stay between 1 and 7 guesses.
    margin = NormalDist().inv_cdf((1 + INTERVAL_LEVEL) / 2) * errors.reshape(-1, 1, 1)
    rounds, counts = np.unique(plays.rounds, return_counts=True)
    estimates, lows, highs = (
        expected_guesses(shifted).mean(axis=1).tolist()
        for shifted in (log_odds, log_odds + margin, log_odds - margin)
    )
    rows = zip(rounds.tolist(), counts.tolist(), estimates, lows, highs, strict=True)
    return [RoundEstimate(*row) for row in rows]


def _renumbered(plays: Plays) -> Plays:
    order = np.argsort(plays.players, kind="stable")
    return Plays(
        players=np.unique(plays.players[order], return_inverse=True)[1],
        rounds=np.unique(plays.rounds[order], return_inverse=True)[1],
        guesses=plays.guesses[order],
        solved=plays.solved[order],
    )
