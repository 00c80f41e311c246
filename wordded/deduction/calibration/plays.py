"""The evidence: who played what, and how far they got."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from wordded.deduction.calibration.hazard import GUESS_LIMIT, LOSS_SCORE, Floats
from wordded.deduction.vectors import Indices


@dataclass(frozen=True, slots=True, eq=False)
class Plays:
    """Parallel columns, with a row for each play.

    An unsolved play of six guesses is a loss. One of fewer was cut short by a hint, a reveal or
    abandonment: it says that those guesses missed, and nothing about the rest.
    """

    players: Indices
    rounds: Indices
    guesses: Indices
    solved: NDArray[np.bool_]

    @classmethod
    def from_columns(
        cls, *, players: ArrayLike, rounds: ArrayLike, guesses: ArrayLike, solved: ArrayLike
    ) -> "Plays":
        """Any whole numbers may name the players and rounds.

        A play that ran into extra rows is a loss. One with no guess says nothing, and is dropped.
        """
        who = _whole_numbers(players, name="players")
        which = _whole_numbers(rounds, name="rounds")
        made = _whole_numbers(guesses, name="guesses")
        won = _whole_numbers(solved, name="solved")
        if not len(who) == len(which) == len(made) == len(won):
            raise ValueError("Every play needs a player, a round, its guesses and whether solved")
        if (won > 1).any():
            raise ValueError("The solved column must hold 1 or 0")
        if (made < won).any():
            raise ValueError("A solved play needs at least one guess")
        begun = made > 0
        return cls(
            players=who[begun],
            rounds=which[begun],
            guesses=np.minimum(made, GUESS_LIMIT)[begun],
            solved=((won == 1) & (made <= GUESS_LIMIT))[begun],
        )

    def __len__(self) -> int:
        return len(self.players)

    @property
    def finished(self) -> NDArray[np.bool_]:
        return np.asarray(self.solved | (self.guesses == GUESS_LIMIT))

    def raw_means(self) -> dict[int, float]:
        """Each round's mean score over finished plays, whoever played them."""
        rounds, numbers = np.unique(self.rounds[self.finished], return_inverse=True)
        scores: Floats = np.where(self.solved, self.guesses, float(LOSS_SCORE))[self.finished]
        means = np.bincount(numbers, scores) / np.bincount(numbers)
        return dict(zip(rounds.tolist(), means.tolist(), strict=True))


def _whole_numbers(values: ArrayLike, *, name: str) -> Indices:
    column = np.asarray(values)
    is_whole = column.dtype.kind in "biu" or column.size == 0
    if column.ndim != 1 or not is_whole or (column < 0).any():
        raise ValueError(f"The {name} column must hold whole numbers, none negative")
    return column.astype(np.intp)
