"""Words of one length, prepared once for the solver, the analysis and the assistant."""

import math
from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

from wordded.deduction.knowledge import Knowledge
from wordded.deduction.modes import Mode
from wordded.deduction.vectors import Codes, Indices, Marker, encode, letter_places, word_codes
from wordded.deduction.words import Entry

# A curve through the share of each ESDB size that Josh Wardle's game took as answers.
_EVEN_ODDS_FAMILIARITY = 42
_FAMILIARITY_SPREAD = 8
# Whole weights add up exactly, so that equal guesses tie.
_FULL_WEIGHT = 10_000
# Setters avoid plurals and flagged words, but a player can't be sure that they have.
_UNLIKELY_ANSWER = 0.02


def answer_weight(entry: Entry) -> int:
    """How likely a setter is to choose this word, relative to others. Never zero."""
    share = 1 / (1 + math.exp((entry.familiarity - _EVEN_ODDS_FAMILIARITY) / _FAMILIARITY_SPREAD))
    if entry.plural or not entry.may_answer:
        share *= _UNLIKELY_ANSWER
    return math.ceil(share * _FULL_WEIGHT)


class WordList:
    """Never changes, so threads can share one. Words are numbered from the likeliest down."""

    def __init__(self, weights: Mapping[str, int], *, length: int) -> None:
        """Every word may be guessed. One of weight zero is never the answer."""
        if any(weight < 0 for weight in weights.values()):
            raise ValueError("A weight can’t be negative")
        self.length = length
        self.words = tuple(sorted(sorted(weights), key=weights.__getitem__, reverse=True))
        self.numbers = {word: number for number, word in enumerate(self.words)}
        self.weights = np.array([weights[word] for word in self.words], dtype=np.int64)
        self.answers = np.flatnonzero(self.weights)
        self.letters = encode(self.words, length=length)
        self.marker = Marker(self.letters)
        self._places = letter_places(self.letters)

    @classmethod
    def from_entries(cls, entries: Iterable[Entry], *, length: int) -> "WordList":
        """A word that must not be suggested is left out here, so nothing later can show it."""
        weights = {
            entry.word: answer_weight(entry)
            for entry in entries
            if len(entry.word) == length and entry.may_guess and entry.may_suggest
        }
        return cls(weights, length=length)

    @classmethod
    def from_words(cls, *, answers: Iterable[str], guesses: Iterable[str] = ()) -> "WordList":
        """Equally likely answers, which may be guessed whether or not `guesses` lists them."""
        weights = dict.fromkeys(answers, 1)
        if not weights:
            raise ValueError("There are no answers")
        return cls(dict.fromkeys(guesses, 0) | weights, length=len(next(iter(weights))))

    def including(self, entry: Entry) -> "WordList":
        """This list if the entry's word can be its answer; otherwise a copy in which it can."""
        if self.may_be_answer(entry.word):
            return self
        weights = dict(zip(self.words, self.weights.tolist(), strict=True))
        return WordList(weights | {entry.word: answer_weight(entry)}, length=self.length)

    def may_be_answer(self, word: str) -> bool:
        return word in self.numbers and bool(self.weights[self.numbers[word]])

    def spell(self, numbers: Indices) -> tuple[str, ...]:
        return tuple(self.words[number] for number in numbers.tolist())

    def codes(self, word: str, *, answers: Indices) -> Codes:
        """What this word, listed or not, would earn against each of these answers."""
        if len(word) != self.length:
            raise ValueError(f"{word.upper()} does not have {self.length} letters")
        return word_codes(word, places=self._places.take(answers, axis=1))

    def allowed(self, numbers: Indices, *, mode: Mode, knowledge: Knowledge) -> Indices:
        """Those of these words to which `mode_objection` would have no objection."""
        if mode is Mode.NORMAL:
            return numbers
        for place, letter in knowledge.placed.items():
            numbers = numbers[self._places_of(letter, numbers) & 1 << place != 0]
        for letter, least in knowledge.at_least.items():
            numbers = numbers[np.bitwise_count(self._places_of(letter, numbers)) >= least]
        for place, letter in knowledge.misplaced:
            numbers = numbers[self._places_of(letter, numbers) & 1 << place == 0]
        if mode is Mode.STRICT:
            for letter, most in knowledge.at_most.items():
                numbers = numbers[np.bitwise_count(self._places_of(letter, numbers)) <= most]
        return numbers

    def _places_of(self, letter: str, numbers: Indices) -> NDArray[np.uint8]:
        places: NDArray[np.uint8] = self._places[ord(letter) - ord("a")]
        return places.take(numbers)
