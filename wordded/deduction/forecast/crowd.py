"""A simulated crowd, who open as people do and then guess whatever fitting word comes to mind."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from wordded.deduction.forecast.vocabulary import (
    DRAW_RANGE,
    Integers,
    Vocabulary,
    narrowed,
    recall_weight,
)
from wordded.deduction.vectors import encode
from wordded.deduction.words import Entry

PLAYERS = 800
EXPLORER_PERCENT = 30

# One for each guess after the opener: the fractional parts of √2, √3, √5, √7 and √11. Multiples of
# these spread more evenly than random numbers would, and need no generator.
_STRIDES = (27_145, 47_975, 15_471, 42_321, 20_751)
_EXPLORER_STRIDE = 37


@dataclass(frozen=True, slots=True)
class CrowdResult:
    mean_guesses: float
    """A loss counts 7."""
    found_by_opener: float
    """The share of the answer's letters that an opener holds."""
    placed_by_second_guess: float
    """The share of the answer's places that the first two guesses confirm."""


class Crowd:
    def __init__(
        self,
        vocabulary: Vocabulary,
        *,
        openers: Mapping[str, int],
        explorer_percent: int = EXPLORER_PERCENT,
    ) -> None:
        """Openers come with their popularity. Explorers spend their second guess on new letters."""
        self._vocabulary = vocabulary
        players = np.arange(PLAYERS, dtype=np.int64)
        popularity = np.cumsum(list(openers.values()))
        chosen = np.searchsorted(popularity, players * popularity[-1] // PLAYERS, side="right")
        self._openers = encode(list(openers), length=vocabulary.letters.shape[1])[chosen]
        self._draws: Integers = np.outer(_STRIDES, players + 1) % DRAW_RANGE

        fresh = vocabulary.with_new_letters(self._openers)
        inclined = players * _EXPLORER_STRIDE % 100 < explorer_percent
        self._explorers = inclined & fresh.any(axis=1)
        self._explorations = vocabulary.pick(
            fresh, running=vocabulary.weigh(fresh), draws=self._draws[0]
        )

    def play(self, entry: Entry) -> CrowdResult:
        """Nobody draws the answer: each carries the chance of having missed it so far.

        That removes most of the noise, and lets the answer be a word outside the vocabulary.
        """
        length = len(entry.word)
        answer = encode([entry.word], length=length)
        answer_weight = recall_weight(entry)
        agreeing = self._vocabulary.agreeing_with(answer)

        guesses = self._openers
        found = (guesses[:, :, np.newaxis] == answer).any(axis=1).sum(axis=1)
        # With nothing found, any fitting word has new letters. With nearly all, nobody explores.
        exploring = self._explorers & (found > 0) & (found < length - 1)
        placed = guesses == answer
        unsolved = 1.0 - placed.all(axis=1)
        mean_guesses = 1 + unsolved.mean()

        rivals = np.full((PLAYERS, agreeing.shape[1]), ~np.uint64(0))
        for turn, draws in enumerate(self._draws, start=2):
            rivals = narrowed(rivals, guesses=guesses, agreeing=agreeing)
            running = self._vocabulary.weigh(rivals)
            rival_weight = running[:, -1]
            missing = rival_weight / (rival_weight + answer_weight)
            guesses = self._vocabulary.pick(rivals, running=running, draws=draws)
            guesses[rival_weight == 0] = answer
            if turn == 2:
                missing[exploring] = 1
                guesses[exploring] = self._explorations[exploring]
                placed |= guesses == answer
            unsolved *= missing
            mean_guesses += unsolved.mean()
        return CrowdResult(
            mean_guesses=float(mean_guesses),
            found_by_opener=float(found.mean() / length),
            placed_by_second_guess=float(placed.mean()),
        )
