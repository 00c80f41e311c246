"""The most promising guesses in a position, looking one guess ahead."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from wordded.deduction.solver.position import Position
from wordded.deduction.solver.splits import Splits, measure_splits
from wordded.deduction.vectors import Indices, chunks
from wordded.deduction.word_list import WordList

# Marks to work out for one ranking. This, not the size of the dictionary, sets the time taken.
EFFORT = 150_000
# In guesses, the most that advice gives up so as to name a word that people know.
OBSCURITY_COST = 0.03
_FEWEST_GUESSES = 40
_CELLS_AT_ONCE = 1 << 15


@dataclass(frozen=True, slots=True)
class Option:
    """A guess and its prospects, which `Splits` defines."""

    word: str
    floor: int
    cost: float
    words_left: float


# The opening is the slowest position to rank and begins every play, so it is ranked only once.
_openers: WeakKeyDictionary[WordList, list[Option]] = WeakKeyDictionary()


def assess(word: str, *, position: Position) -> Option:
    """The prospects of any word, listed or not. The position must have a candidate."""
    codes = position.codes(word)[np.newaxis]
    splits = measure_splits(codes, weights=position.weights, length=position.word_list.length)
    return _option(word, splits, row=0)


def best_options(position: Position, *, count: int, effort: int = EFFORT) -> list[Option]:
    """The best first, with ties going to the likelier word. None of them wastes the turn."""
    if not len(position.candidates):
        return []
    if len(position.candidates) == 1:
        return rank(position.candidates, position=position, count=count)
    size = max(effort // len(position.candidates), _FEWEST_GUESSES, count)
    if position.is_opening and size == _FEWEST_GUESSES:
        if position.word_list not in _openers:
            shortlist = _shortlist(position, size=size)
            _openers[position.word_list] = rank(shortlist, position=position, count=size)
        return _openers[position.word_list][:count]
    return rank(_shortlist(position, size=size), position=position, count=count)


def recommend(position: Position, *, count: int) -> list[Option]:
    """The best options for a person: a familiar word comes before a rare one that is as good."""
    word_list = position.word_list

    def handicapped(option: Option) -> float:
        familiarity = word_list.weights[word_list.numbers[option.word]] / word_list.weights[0]
        return option.cost + OBSCURITY_COST * float(1 - familiarity)

    options = best_options(position, count=max(count, _FEWEST_GUESSES))
    return sorted(options, key=handicapped)[:count]


def rank(guesses: Indices, *, position: Position, count: int) -> list[Option]:
    word_list, letters, weights = position.word_list, position.letters, position.weights
    codes = word_list.marker.codes(letters, rows=guesses)
    options: list[Option] = []
    for block in chunks(len(guesses), size=max(_CELLS_AT_ONCE // len(weights), 1)):
        splits = measure_splits(codes[block], weights=weights, length=word_list.length)
        useful = np.flatnonzero(splits.words_left < len(weights))
        for row in useful[np.argsort(splits.cost[useful], kind="stable")[:count]]:
            options.append(_option(word_list.words[guesses[block][row]], splits, row=row))
    return sorted(options, key=lambda option: option.cost)[:count]


def _shortlist(position: Position, *, size: int) -> Indices:
    """The guesses whose letters promise most, and the likeliest candidates, which may win."""
    if len(position.allowed) <= size:
        return position.allowed
    promise = position.word_list.marker.promise(position.letters, weights=position.weights)
    promise = promise[position.allowed].round(9)
    chosen = np.zeros(len(position.word_list.words), dtype=bool)
    cut = np.partition(promise, -size)[-size]
    above, level = position.allowed[promise > cut], position.allowed[promise == cut]
    chosen[above] = chosen[level[: size - len(above)]] = True
    chosen[position.candidates[: size // 4]] = True
    return np.flatnonzero(chosen)


def _option(word: str, splits: Splits, *, row: int) -> Option:
    return Option(
        word=word,
        floor=int(splits.floor[row]),
        cost=float(splits.cost[row]),
        words_left=float(splits.words_left[row]),
    )
