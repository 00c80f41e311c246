"""The words that a simulated player knows, held as bit sets so that a crowd can play at once.

A guess asks two questions at each place: "is this letter here?" and, of its nth copy of a letter,
"are there at least n?". Its marks are the replies and nothing more. So the words that fit the
marks are those that would give the same replies as the answer: an intersection of stored sets.

Weights and draws are whole numbers, so every machine picks the same words.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from wordded.deduction.vectors import ALPHABET_SIZE, Indices, Letters, encode
from wordded.deduction.words import Entry

WordSets = NDArray[np.uint64]
"""The last axis is a set: one bit for each word, in blocks of 64."""
Integers = NDArray[np.int64]

DRAW_RANGE = 1 << 16

_BLOCK = 64
_RAREST_KNOWN = 60
# Roughly how often people guessed words of each familiarity after their opener.
_RECALL = {10: 100, 20: 75, 35: 45, 40: 28, 50: 15, 55: 12, 60: 7, 70: 3, 80: 2}


def recall_weight(entry: Entry) -> int:
    """How readily the word comes to mind. Players are shy of plurals and repeated letters."""
    weight = 100 * next((w for size, w in _RECALL.items() if entry.familiarity <= size), 1)
    if entry.plural:
        weight //= 4
    for _ in range(len(entry.word) - len(set(entry.word))):
        weight = weight * 2 // 5
    return max(weight, 1)


class Vocabulary:
    def __init__(self, entries: Iterable[Entry], *, length: int) -> None:
        weights = {
            entry.word: recall_weight(entry)
            for entry in entries
            if len(entry.word) == length and entry.familiarity <= _RAREST_KNOWN
        }
        # In this order a block's words weigh much the same, so one weight can serve for them all.
        words = sorted(weights, key=lambda word: (-weights[word], word))
        size = (len(words) // _BLOCK + 1) * _BLOCK
        self.letters: Letters = np.zeros((size, length), dtype=np.uint8)
        self.letters[: len(words)] = encode(words, length=length)
        self._block_weights = np.zeros(size // _BLOCK, dtype=np.int32)
        for block, word in enumerate(words[::_BLOCK]):
            self._block_weights[block] = weights[word]
        self._everything = _packed(np.arange(size) < len(words))
        self._saying_yes = _packed(_replies(self.letters))
        self._second_copies = slice((length + 1) * ALPHABET_SIZE, (length + 2) * ALPHABET_SIZE)

    def agreeing_with(self, answer: Letters) -> WordSets:
        """For each question, the words that reply as this answer (one row) does, less itself."""
        same = np.where(_replies(answer), self._saying_yes, ~self._saying_yes)
        return np.asarray(same & self._everything & _packed((self.letters != answer).any(axis=1)))

    def with_new_letters(self, guesses: Letters) -> WordSets:
        """For each guess, the words that repeat no letter of it, and none of their own."""
        sharing = self._saying_yes[_first_copy_questions(guesses)]
        repeating = np.bitwise_or.reduce(self._saying_yes[self._second_copies])
        return np.asarray(self._everything & ~repeating & ~np.bitwise_or.reduce(sharing, axis=1))

    def weigh(self, sets: WordSets) -> NDArray[np.int32]:
        """The running total of weight through each set's blocks; the last column is the whole."""
        return np.cumsum(np.bitwise_count(sets) * self._block_weights, axis=1, dtype=np.int32)

    def pick(self, sets: WordSets, *, running: NDArray[np.int32], draws: Integers) -> Letters:
        """A word from each set, by weight. An empty set gives an arbitrary row of letters."""
        rows = np.arange(len(sets))
        point = draws * running[:, -1] // DRAW_RANGE
        blocks = (running > point[:, np.newaxis]).argmax(axis=1)
        from_end = (running[rows, blocks] - point - 1) // self._block_weights[blocks].clip(min=1)
        members = np.unpackbits(sets[rows, blocks, np.newaxis].view(np.uint8), axis=1)
        counted_back = members[:, ::-1].cumsum(axis=1, dtype=np.uint8)
        places = _BLOCK - 1 - (counted_back > from_end[:, np.newaxis]).argmax(axis=1)
        return np.asarray(self.letters[blocks * _BLOCK + places])


def narrowed(candidates: WordSets, *, guesses: Letters, agreeing: WordSets) -> WordSets:
    """Each row of candidates, less the words that its guess's marks rule out."""
    candidates = candidates.copy()
    for question in _questions(guesses).T:
        candidates &= agreeing.take(question, axis=0)
    return candidates


def _questions(words: Letters) -> Indices:
    """The numbers of the questions that each word asks: about places, then about copies."""
    length = words.shape[1]
    earlier_copies = np.tril(words[:, :, np.newaxis] == words[:, np.newaxis, :], k=-1).sum(axis=2)
    about_places = np.arange(length) * ALPHABET_SIZE + words
    return np.hstack([about_places, _first_copy_questions(words) + earlier_copies * ALPHABET_SIZE])


def _first_copy_questions(words: Letters) -> Indices:
    return np.asarray(words.astype(np.intp) + words.shape[1] * ALPHABET_SIZE)


def _replies(words: Letters) -> NDArray[np.bool_]:
    """By question (row) and word (column). A word says yes to just the questions that it asks."""
    count, length = words.shape
    replies = np.zeros((2 * length * ALPHABET_SIZE, count), dtype=np.bool_)
    replies[_questions(words).T, np.arange(count)] = True
    return replies


def _packed(members: NDArray[np.bool_]) -> WordSets:
    return np.packbits(members, axis=-1).view(np.uint64)
