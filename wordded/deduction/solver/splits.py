"""How well guesses split the candidates into groups that earn the same marks."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordded.deduction.vectors import Codes, Weights, solved_code

# What each bit of doubt that a guess leaves is taken to cost, in guesses beyond the floor.
GUESSES_PER_BIT = 0.1


@dataclass(frozen=True, slots=True)
class Splits:
    """One value for each guess."""

    floor: Weights
    """A lower bound on the guesses to finish, summed over the candidates by weight."""
    cost: NDArray[np.float64]
    """A rough mean of the guesses to finish, good for comparing one guess with another."""
    words_left: NDArray[np.float64]
    """The mean number of candidates afterwards; a win leaves none."""


def measure_splits(codes: Codes, *, weights: Weights, length: int) -> Splits:
    """Takes a row of codes for each guess, and a column for each candidate, likeliest first."""
    count, total = len(weights), weights.sum()
    sorted_codes, columns = _sort_rows(codes)
    sorted_weights = weights.take(columns)

    opens_group = np.ones(codes.shape, dtype=bool)
    opens_group[:, 1:] = sorted_codes[:, 1:] != sorted_codes[:, :-1]
    starts = np.flatnonzero(opens_group)
    group_sizes = np.diff(starts, append=codes.size)
    group_weights = np.add.reduceat(sorted_weights.ravel(), starts)
    first_groups = np.searchsorted(starts, np.arange(0, codes.size, count))

    won = np.where(sorted_codes[:, -1] == solved_code(length), sorted_weights[:, -1], 0)
    likeliest = np.add.reduceat(sorted_weights.take(starts), first_groups)
    # At best a win takes one guess, the likeliest word of each group two, and any other three.
    floor = 3 * total - likeliest - won
    bits_left = np.add.reduceat(_times_log(group_weights), first_groups) - _times_log(weights).sum()
    return Splits(
        floor=floor,
        # Rounding lets equal splits tie, whatever order their groups were added in.
        cost=np.round((floor + GUESSES_PER_BIT * bits_left) / total, 9),
        words_left=(np.add.reduceat(group_weights * group_sizes, first_groups) - won) / total,
    )


def wasted_turn_cost(weights: Weights) -> float:
    """The `cost` of a guess that earns the same marks from every candidate, and is none of them."""
    same_marks = np.zeros((1, len(weights)), dtype=np.uint8)
    return float(measure_splits(same_marks, weights=weights, length=1).cost[0])


def _sort_rows(codes: Codes) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """Each row's codes in order, and their columns: a stable argsort, several times faster."""
    count = codes.shape[1]
    shift = count.bit_length()
    keys = codes.astype(np.int32) << shift | np.arange(count, dtype=np.int32)
    keys.sort(axis=1)
    return keys >> shift, keys & (1 << shift) - 1


def _times_log(weights: Weights) -> NDArray[np.float64]:
    return np.asarray(weights * np.log2(weights))
