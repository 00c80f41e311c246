"""Marks for many guesses against many answers at once.

A row of marks is held as one base-3 number, its code. The first place is the lowest digit, and a
digit is 0 for absent, 1 for elsewhere and 2 for correct.

The marks that one letter earns depend only on the places where the guess has it and the places
where the answer has it. So a code is a sum of table look-ups, one for each different letter of
the guess, and repeated letters need no special case.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from string import ascii_lowercase
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordded.deduction.marks import Mark, mark_guess

Letters = NDArray[np.uint8]
"""One row for each word, one column for each place; A is 0."""
Codes = NDArray[np.unsignedinteger[Any]]
Indices = NDArray[np.intp]
Weights = NDArray[np.int64]

ALPHABET_SIZE = len(ascii_lowercase)
DIGITS = (Mark.ABSENT, Mark.ELSEWHERE, Mark.CORRECT)

# Small enough for the working arrays to stay in the processor's cache.
_CELLS_AT_ONCE = 1 << 17
_ANSWERS_AT_ONCE = 1 << 10


def encode(words: Sequence[str], *, length: int) -> Letters:
    """The words must be folded already."""
    for word in words:
        if len(word) != length or word.strip(ascii_lowercase):
            raise ValueError(f"{word!r} is not {length} lower-case letters")
    text = np.frombuffer("".join(words).encode("ascii"), dtype=np.uint8)
    return (text - np.uint8(ord("a"))).reshape(len(words), length)


def code_count(length: int) -> int:
    return int(len(DIGITS) ** length)


def solved_code(length: int) -> int:
    return code_count(length) - 1


def code_of(marks: Iterable[Mark]) -> int:
    return sum(DIGITS.index(mark) * code_count(place) for place, mark in enumerate(marks))


def marks_of(code: int, *, length: int) -> tuple[Mark, ...]:
    return tuple(DIGITS[code // code_count(place) % len(DIGITS)] for place in range(length))


def letter_places(words: Letters) -> NDArray[np.uint8]:
    """For each letter (row) and word (column), one bit for each place that holds the letter."""
    places = np.zeros((ALPHABET_SIZE, len(words)), dtype=np.uint8)
    columns = np.arange(len(words))
    for place, letters in enumerate(words.T):
        places[letters, columns] |= 1 << place
    return places


def mark_codes(*, guesses: Letters, answers: Letters) -> Codes:
    """The code of each guess (row) against each answer (column), at one or two bytes each."""
    return Marker(guesses).codes(answers)


def word_codes(word: str, *, places: NDArray[np.uint8]) -> Codes:
    """The code of one guess against each answer, given the answers' `letter_places`."""
    shares = _shares(len(word))
    codes = np.zeros(places.shape[1], dtype=shares.dtype)
    for letter in set(word):
        own_places = sum(1 << place for place, other in enumerate(word) if other == letter)
        codes += shares[own_places].take(places[ascii_lowercase.index(letter)])
    return codes


class Marker:
    """A list of guesses, prepared once to be marked against any answers."""

    def __init__(self, guesses: Letters) -> None:
        count, self._length = guesses.shape
        places = letter_places(guesses)[guesses.T, np.arange(count)]
        for place in range(self._length):
            # A repeated letter is counted at its first place only.
            places[place, places[place] % (1 << place) != 0] = 0
        # A part is a letter with its places. Even a whole dictionary has only a few hundred.
        parts, numbers = np.unique(
            guesses.T.astype(np.intp) << self._length | places, return_inverse=True
        )
        self._part_letters, self._part_places = np.divmod(parts, 1 << self._length)
        self._parts_by_place = numbers.reshape(self._length, count)

    def codes(self, answers: Letters, *, rows: Indices | None = None) -> Codes:
        """The code of each guess, or of those in `rows`, against each answer."""
        parts = self._parts_by_place if rows is None else self._parts_by_place[:, rows]
        # A few guesses use few of the parts, so work out only those, numbered afresh.
        used = np.bincount(parts.ravel(), minlength=len(self._part_places)) > 0
        parts = (used.cumsum() - 1).take(parts)
        codes = np.zeros((parts.shape[1], len(answers)), dtype=_shares(self._length).dtype)
        for columns in chunks(len(answers), size=_ANSWERS_AT_ONCE):
            shares = self._part_shares(used, answers=answers[columns])
            for block in chunks(len(codes), size=_CELLS_AT_ONCE // shares.shape[1]):
                for part in parts[:, block]:
                    codes[block, columns] += shares.take(part, axis=0)
        return codes

    def promise(self, answers: Letters, *, weights: Weights) -> NDArray[np.float64]:
        """The bits that each guess would gain if its letters told nothing about each other.

        An upper bound on the true gain, for a tiny fraction of the work of marking.
        """
        patterns = 1 << self._length
        by_letter = np.array(
            [np.bincount(places, weights, patterns) for places in letter_places(answers)]
        )
        outcomes, outcome_parts = self._outcomes
        chances = np.bincount(outcomes, by_letter[self._part_letters].ravel()) / weights.sum()
        surprise = -np.log2(chances, where=chances > 0, out=np.zeros_like(chances))
        bits = np.bincount(outcome_parts, chances * surprise)
        return np.asarray(bits.take(self._parts_by_place).sum(axis=0))

    @cached_property
    def _outcomes(self) -> tuple[Indices, Indices]:
        """A number for each way that a part can be marked, and the part that each belongs to."""
        codes = code_count(self._length)
        offsets = np.arange(len(self._part_places))[:, np.newaxis] * codes
        outcomes, numbers = np.unique(
            offsets + _shares(self._length)[self._part_places], return_inverse=True
        )
        return numbers.ravel(), outcomes // codes

    def _part_shares(self, parts: NDArray[np.bool_], *, answers: Letters) -> Codes:
        if answers.shape[1] != self._length:
            raise ValueError("Guesses and answers must be of one length")
        answer_places = letter_places(answers)[self._part_letters[parts]]
        cells: Indices = self._part_places[parts, np.newaxis] << self._length | answer_places
        return _shares(self._length).take(cells)


def chunks(count: int, *, size: int) -> Iterator[slice]:
    return (slice(start, start + size) for start in range(0, count, size))


@cache
def _shares(length: int) -> Codes:
    """What one letter adds to a code, by its places in the guess (row) and the answer (column)."""

    def spelt(places: int, filler: str) -> str:
        return "".join("x" if places >> place & 1 else filler for place in range(length))

    guesses = [spelt(places, "-") for places in range(1 << length)]
    answers = [spelt(places, ".") for places in range(1 << length)]
    return np.array(
        [[code_of(mark_guess(guess=g, answer=a)) for a in answers] for g in guesses],
        dtype=np.min_scalar_type(solved_code(length)),
    )
