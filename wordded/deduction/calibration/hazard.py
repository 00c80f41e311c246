"""The model: at each guess, the log-odds of solving are step + ability − difficulty."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

GUESS_LIMIT = 6
LOSS_SCORE = GUESS_LIMIT + 1


def chance(log_odds: Floats) -> Floats:
    # The logistic function, in a form that cannot overflow.
    return np.asarray((1 + np.tanh(log_odds / 2)) / 2)


def expected_guesses(log_odds: Floats) -> Floats:
    """The mean score, a loss counting 7. The last axis runs over the six guesses."""
    return np.asarray(1 + _still_unsolved(log_odds).sum(axis=-1))


def guesses_saved(log_odds: Floats) -> Floats:
    """How fast the mean score falls as the log-odds at each guess rise."""
    guesses_to_come = _still_unsolved(log_odds)[..., ::-1].cumsum(axis=-1)[..., ::-1]
    return np.asarray(chance(log_odds) * guesses_to_come)


def log_odds_across(abilities: Floats, *, steps: Floats, difficulties: Floats) -> Floats:
    """By round, kind of player and guess. Forty quantiles stand for all the players."""
    kinds = np.quantile(abilities, (np.arange(40) + 0.5) / 40)
    return np.asarray(steps + np.add.outer(-difficulties, kinds)[..., np.newaxis])


def _still_unsolved(log_odds: Floats) -> Floats:
    return chance(-log_odds).cumprod(axis=-1)
