"""How ordinary a word's spelling is, beside the familiar words of its length."""

from collections import Counter
from collections.abc import Iterable
from math import log
from statistics import fmean

from wordded.deduction.words import FAMILIAR, Entry, Family, families


class Spelling:
    def __init__(self, entries: Iterable[Entry], *, length: int) -> None:
        self._words = frozenset(
            entry.word
            for entry in entries
            if len(entry.word) == length and entry.familiarity <= FAMILIAR and not entry.plural
        )
        self._letters = Counter(letter for word in self._words for letter in set(word))
        self._pairs = Counter(pair for word in self._words for pair in set(_pairs(word)))

    def largest_family(self, word: str) -> Family:
        return families(word, among=self._words)[0]

    def letter_shares(self, word: str) -> dict[str, float]:
        """For each of its letters, the share of familiar words that have it."""
        return {letter: self._share(self._letters[letter], word=word) for letter in word}

    def pair_shares(self, word: str) -> dict[str, float]:
        """The same for each pair of neighbours. A space stands for either end of the word."""
        return {pair: self._share(self._pairs[pair], word=word) for pair in _pairs(word)}

    def pair_commonness(self, word: str) -> float:
        return fmean(map(log, self.pair_shares(word).values()))

    def _share(self, count: int, *, word: str) -> float:
        # The word itself counts once, listed or not, so that no share is zero.
        unlisted = word not in self._words
        return (count + unlisted) / (len(self._words) + unlisted)


def _pairs(word: str) -> list[str]:
    padded = f" {word} "
    return [padded[place : place + 2] for place in range(len(word) + 1)]
