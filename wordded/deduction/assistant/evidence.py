"""The known tiles, held against every word that could be an answer."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordded.deduction.assistant.rows import Row, Tile, known_tiles
from wordded.deduction.vectors import DIGITS, Indices, code_count
from wordded.deduction.word_list import WordList


@dataclass(frozen=True, slots=True, eq=False)
class Evidence:
    """Each array has one column for each of `answers`."""

    word_list: WordList
    answers: Indices
    is_past: NDArray[np.bool_]
    true_digits: dict[Tile, NDArray[np.uint8]]
    """The mark that the tile would have earned, as an index into `DIGITS`."""
    disagreements: NDArray[np.intp]
    """How many tiles would have earned a different mark."""

    @classmethod
    def gather(cls, rows: Sequence[Row], *, word_list: WordList, past: Set[str]) -> "Evidence":
        answers = word_list.answers
        codes = [word_list.codes(row.word, answers=answers) for row in rows]
        true_digits = {
            tile: (codes[tile.row] // code_count(tile.place) % len(DIGITS)).astype(np.uint8)
            for tile in known_tiles(rows)
        }
        disagreements = np.zeros(len(answers), dtype=np.intp)
        for tile, digits in true_digits.items():
            disagreements += digits != DIGITS.index(tile.mark)
        is_past = np.zeros(len(word_list.words), dtype=bool)
        is_past[[word_list.numbers[word] for word in past if word in word_list.numbers]] = True
        return cls(word_list, answers, is_past[answers], true_digits, disagreements)

    def divide(self, chosen: NDArray[np.bool_]) -> tuple[Indices, Indices]:
        """The chosen answers that have not been used before, and those that have."""
        return self.answers[chosen & ~self.is_past], self.answers[chosen & self.is_past]
