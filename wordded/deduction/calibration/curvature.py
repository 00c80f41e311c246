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
    by_round_and_step: Floats
    by_shared: Floats

    @classmethod
    def from_information(
        cls, information: Floats, *, plays: Plays, ability_prior: float, shared_prior: Floats
    ) -> "Curvature":
        """`information` is by step (row) and play (column). The priors are precisions."""
        by_player_and_step = _totals(information, groups=plays.players)
        by_round_and_step = _totals(information, groups=plays.rounds)
        diagonal = np.concatenate([by_round_and_step.sum(axis=1), by_round_and_step.sum(axis=0)])
        return cls(
            plays=plays,
            by_play=information.sum(axis=0),
            by_player=by_player_and_step.sum(axis=1) + ability_prior,
            by_player_and_step=by_player_and_step,
            by_round_and_step=by_round_and_step,
            by_shared=diagonal + shared_prior,
        )

    def newton_step(self, *, ability_slope: Floats, shared_slope: Floats) -> tuple[Floats, Floats]:
        """The changes to the abilities and to the shared unknowns."""
        shared_change = _conjugate_gradients(
            lambda change: self._direct(change) - self._to_shared(self._ability_offsets(change)),
            target=shared_slope - self._to_shared(ability_slope / self.by_player),
            diagonal=self.by_shared,
        )
        return ability_slope / self.by_player - self._ability_offsets(shared_change), shared_change

    def variances(self, contrasts: Floats, *, rounds: Indices) -> Floats:
        """The variance of (row · unknowns + mean ability), for each row of contrasts.

        The unknowns are these rounds, in rising order, then the steps. Other rounds are held fixed.
        """
        unknowns = np.concatenate([rounds, np.arange(-GUESS_LIMIT, 0)])
        player_count = len(self.by_player)
        # Abilities move against the shared unknowns, and have an uncertainty of their own too.
        net = contrasts - self._to_shared(1 / self.by_player)[unknowns] / player_count
        own = (1 / self.by_player).sum() / player_count**2
        direct = np.diag(self.by_shared[unknowns])
        direct[:-GUESS_LIMIT, -GUESS_LIMIT:] = self.by_round_and_step[rounds]
        direct[-GUESS_LIMIT:, :-GUESS_LIMIT] = self.by_round_and_step[rounds].T
        complement = direct - self._through_players(rounds)
        return np.asarray((net.T * np.linalg.solve(complement, net.T)).sum(0) + own)

    def _direct(self, shared_change: Floats) -> Floats:
        """The change in the shared slopes if no ability moved."""
        rounds, steps = shared_change[:-GUESS_LIMIT], shared_change[-GUESS_LIMIT:]
        across = np.concatenate([self.by_round_and_step @ steps, rounds @ self.by_round_and_step])
        return np.asarray(self.by_shared * shared_change + across)

    def _ability_offsets(self, shared_change: Floats) -> Floats:
        """How far each best-fitting ability falls when the shared unknowns change."""
        pull = np.bincount(self.plays.players, self.by_play * shared_change[self.plays.rounds])
        return (pull + self.by_player_and_step @ shared_change[-GUESS_LIMIT:]) / self.by_player

    def _to_shared(self, by_player: Floats) -> Floats:
        by_round = np.bincount(self.plays.rounds, self.by_play * by_player[self.plays.players])
        return np.concatenate([by_round, by_player @ self.by_player_and_step])

    def _through_players(self, rounds: Indices) -> Floats:
        """The curvature among these rounds and the steps that the abilities absorb."""
        chosen = np.isin(self.plays.rounds, rounds)
        who, weights = self.plays.players[chosen], self.by_play[chosen]
        columns = np.searchsorted(rounds, self.plays.rounds[chosen])
        size = len(rounds) + GUESS_LIMIT
        absorbed = np.zeros((size, size))
        for players in chunks(len(self.by_player), size=_PLAYERS_AT_ONCE):
            theirs = slice(*np.searchsorted(who, [players.start, players.stop]))
            links = np.zeros((len(self.by_player[players]), size))
            np.add.at(links, (who[theirs] - players.start, columns[theirs]), weights[theirs])
            links[:, -GUESS_LIMIT:] = self.by_player_and_step[players]
            links /= np.sqrt(self.by_player[players, np.newaxis])
            absorbed += links.T @ links
        return absorbed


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
