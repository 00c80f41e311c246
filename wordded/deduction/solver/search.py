"""The strategy: try the most promising guesses to the end of the game, and keep the best."""

import math
from dataclasses import dataclass

import numpy as np

from wordded.deduction.marks import Guess
from wordded.deduction.modes import Mode
from wordded.deduction.solver.position import Position
from wordded.deduction.solver.ranking import Option, best_options, rank
from wordded.deduction.vectors import Indices, marks_of, solved_code
from wordded.deduction.word_list import WordList

ROWS = 6
# What a seventh guess costs, in guesses. Without it, hard mode gives up games to trim its mean.
LOSS_COST = 100
# Among more candidates than this, a perfect split is too rare to be worth a look of its own.
_LARGEST_PERFECT_SPLIT = 20

_Key = tuple[bytes, bytes]


@dataclass(frozen=True, slots=True)
class _Plan:
    """A guess and the weighted guesses that it takes to finish; with no guess, a lower bound."""

    cost: float
    word: str | None = None


class Solver:
    """Its caches grow as it plays, so make one for a job and share only the word list."""

    def __init__(self, word_list: WordList, *, mode: Mode = Mode.NORMAL, breadth: int = 1) -> None:
        if breadth < 1:
            raise ValueError("The breadth must be at least 1")
        self._word_list = word_list
        self._mode = mode
        self._breadth = breadth
        self._options: dict[_Key, list[Option]] = {}
        self._plans: dict[tuple[_Key, int], _Plan] = {}

    def play(self, answer: str, *, opener: str | None = None) -> tuple[Guess, ...]:
        """Every guess that it takes to find the answer, which it sees only through marks."""
        if not self._word_list.may_be_answer(answer):
            raise ValueError(f"{answer.upper()} is not among the answers")
        if opener is not None and opener not in self._word_list.numbers:
            raise ValueError(f"{opener.upper()} is not among the guesses")
        position = Position.opening(self._word_list)
        guesses = [Guess.against(word=opener or self._choose(position, row=1), answer=answer)]
        while not guesses[-1].is_correct:
            position = position.after(guesses[-1], mode=self._mode)
            word = self._choose(position, row=len(guesses) + 1)
            guesses.append(Guess.against(word=word, answer=answer))
        return tuple(guesses)

    def _choose(self, position: Position, *, row: int) -> str:
        if self._breadth == 1:
            return self._promising(position)[0].word
        word = self._plan(position, row=row, ceiling=math.inf).word
        assert word is not None, "Some guess always comes in under an infinite ceiling"
        return word

    def _plan(self, position: Position, *, row: int, ceiling: float) -> _Plan:
        """The best plan, or a bound at or above the ceiling if no plan comes in under it."""
        if len(position.candidates) <= 2:
            word = self._word_list.words[position.candidates[0]]
            return _Plan(self._floor(position.candidates, row=row), word)
        key = (self._key(position), row)
        best = self._plans.get(key)
        if best is None or (best.word is None and best.cost < ceiling):
            best = _Plan(ceiling)
            for option in self._promising(position):
                if option.floor < best.cost:
                    cost = self._cost(option.word, position, row=row, ceiling=best.cost)
                    if cost < best.cost:
                        best = _Plan(cost, option.word)
            self._plans[key] = best
        return best

    def _cost(self, word: str, position: Position, *, row: int, ceiling: float) -> float:
        """Start with every group at its floor, and give up once the truth reaches the ceiling."""
        codes, length = position.codes(word), self._word_list.length
        groups = {
            code: position.candidates[codes == code]
            for code in np.unique(codes).tolist()
            if code != solved_code(length)
        }
        floors = {code: self._floor(group, row=row + 1) for code, group in groups.items()}
        cost: float = _price(row) * int(position.weights.sum()) + sum(floors.values())
        for code, group in sorted(groups.items(), key=lambda item: len(item[1])):
            if cost >= ceiling:
                break
            if len(group) > 2:  # A smaller group always meets its floor.
                cost -= floors[code]
                guess = Guess(word, marks_of(code, length=length))
                child = position.narrowed(group, guess=guess, mode=self._mode)
                cost += self._plan(child, row=row + 1, ceiling=ceiling - cost).cost
        return cost

    def _promising(self, position: Position) -> list[Option]:
        key = self._key(position)
        if key not in self._options:
            self._options[key] = _perfect_split(position) or best_options(
                position, count=self._breadth
            )
        return self._options[key]

    def _floor(self, candidates: Indices, *, row: int) -> int:
        """The cost if the likeliest word is guessed now and any other is found next."""
        likeliest, *others = self._word_list.weights[candidates].tolist()
        return int(_price(row) * likeliest + (_price(row) + _price(row + 1)) * sum(others))

    def _key(self, position: Position) -> _Key:
        # Outside normal mode, two routes to the same candidates may allow different guesses.
        allowed = b"" if self._mode is Mode.NORMAL else position.allowed.tobytes()
        return position.candidates.tobytes(), allowed


def _price(row: int) -> int:
    return LOSS_COST if row == ROWS + 1 else 1


def _perfect_split(position: Position) -> list[Option]:
    """A likeliest candidate that tells all the others apart. No other guess can beat it."""
    weights = position.weights
    if len(weights) > _LARGEST_PERFECT_SPLIT:
        return []
    options = rank(position.candidates[weights == weights[0]], position=position, count=1)
    return [option for option in options if option.floor == 2 * weights.sum() - weights[0]]
