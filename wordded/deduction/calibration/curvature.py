"""The linear algebra of a fit with too many players for one matrix.

Unknowns are of two kinds: the players' abilities, and the *shared* ones (a value for each round,
then one for each step). No play links two players, so the abilities can be eliminated exactly,
which leaves a small system in the shared unknowns: the Schur complement.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from wordded.deduction.calibration.hazard import GUESS_LIMIT, Floats
from wordded.deduction.calibration.plays import Plays
from wordded.deduction.vectors import Indices, chunks

_PLAYERS_AT_ONCE = 2048
_RELATIVE_RESIDUAL = 1e-6


@dataclass(frozen=True, slots=True, eq=False)
class Curvature:
    """Minus the second derivatives of the log posterior, held in blocks."""

    plays: Plays
    """Sorted by player, with players and rounds numbered from 0 without gaps."""
    by_play: Floats
    by_player: Floats
    by_player_and_step: Floats
    shared: Floats

    @classmethod
    def from_information(
        cls, information: Floats, *, plays: Plays, ability_prior: float, shared_prior: Floats
    ) -> "Curvature":
        """`information` is by step (row) and play (column). The priors are precisions."""
        by_player_and_step = _totals(information, groups=plays.players)
        by_round_and_step = _totals(information, groups=plays.rounds)
        diagonal = np.concatenate([by_round_and_step.sum(axis=1), by_round_and_step.sum(axis=0)])
        shared = np.diag(diagonal + shared_prior)
        shared[:-GUESS_LIMIT, -GUESS_LIMIT:] = by_round_and_step
        shared[-GUESS_LIMIT:, :-GUESS_LIMIT] = by_round_and_step.T
        return cls(
            plays=plays,
            by_play=information.sum(axis=0),
            by_player=by_player_and_step.sum(axis=1) + ability_prior,
            by_player_and_step=by_player_and_step,
            shared=shared,
        )

    def newton_step(self, *, ability_slope: Floats, shared_slope: Floats) -> tuple[Floats, Floats]:
        """The changes to the abilities and to the shared unknowns."""
        shared_change = _conjugate_gradients(
            lambda change: self.shared @ change - self._to_shared(self._ability_offsets(change)),
            target=shared_slope - self._to_shared(ability_slope / self.by_player),
            diagonal=self.shared.diagonal(),
        )
        return ability_slope / self.by_player - self._ability_offsets(shared_change), shared_change

    def variances(self, contrasts: Floats) -> Floats:
        """The variance of (row · shared unknowns + mean ability), for each row of contrasts."""
        player_count = len(self.by_player)
        # Abilities move against the shared unknowns, and have an uncertainty of their own too.
        net = contrasts - self._to_shared(1 / self.by_player) / player_count
        own = (1 / self.by_player).sum() / player_count**2
        return np.asarray((net.T * np.linalg.solve(self._schur_complement(), net.T)).sum(0) + own)

    def _ability_offsets(self, shared_change: Floats) -> Floats:
        """How far each best-fitting ability falls when the shared unknowns change."""
        pull = np.bincount(self.plays.players, self.by_play * shared_change[self.plays.rounds])
        return (pull + self.by_player_and_step @ shared_change[-GUESS_LIMIT:]) / self.by_player

    def _to_shared(self, by_player: Floats) -> Floats:
        by_round = np.bincount(self.plays.rounds, self.by_play * by_player[self.plays.players])
        return np.concatenate([by_round, by_player @ self.by_player_and_step])

    def _schur_complement(self) -> Floats:
        complement = self.shared.copy()
        for players in chunks(len(self.by_player), size=_PLAYERS_AT_ONCE):
            theirs = slice(*np.searchsorted(self.plays.players, [players.start, players.stop]))
            links = np.zeros((len(self.by_player[players]), len(complement)))
            cells = (self.plays.players[theirs] - players.start, self.plays.rounds[theirs])
            np.add.at(links, cells, self.by_play[theirs])
            links[:, -GUESS_LIMIT:] = self.by_player_and_step[players]
            links /= np.sqrt(self.by_player[players, np.newaxis])
            complement -= links.T @ links
        return complement


def _totals(by_step_and_play: Floats, *, groups: Indices) -> Floats:
    return np.column_stack([np.bincount(groups, step) for step in by_step_and_play]).astype(float)


def _conjugate_gradients(
    multiply: Callable[[Floats], Floats], *, target: Floats, diagonal: Floats
) -> Floats:
    """Solve a positive-definite system without forming its matrix."""
    solution = np.zeros_like(target)
    residual = target
    direction = residual / diagonal
    error = residual @ direction
    good_enough = error * _RELATIVE_RESIDUAL**2
    for _ in range(2 * len(target)):
        if error <= good_enough:
            break
        image = multiply(direction)
        stride = error / (direction @ image)
        solution = solution + stride * direction
        residual = residual - stride * image
        error, previous_error = residual @ (residual / diagonal), error
        direction = residual / diagonal + error / previous_error * direction
    return solution
