"""What a player can tell about the answer from their own marks and hints."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from string import ascii_lowercase

from wordded.deduction.marks import Guess, Mark


class HintKind(StrEnum):
    LETTER = "letter"
    PLACE = "place"


@dataclass(frozen=True, slots=True)
class Hint:
    """A letter of the answer, with its place if the hint gave one.

    A letter hint with no letter says that the answer holds nothing untried.
    """

    kind: HintKind
    letter: str | None
    place: int | None = None


Clue = Guess | Hint


@dataclass(frozen=True, slots=True)
class Knowledge:
    """Places count from 0. Built without the answer, so it is always safe to show."""

    length: int
    placed: dict[int, str]
    misplaced: frozenset[tuple[int, str]]
    """Where a letter was marked as belonging elsewhere."""
    at_least: dict[str, int]
    at_most: dict[str, int]

    @classmethod
    def from_clues(cls, clues: Iterable[Clue], *, length: int) -> "Knowledge":
        placed: dict[int, str] = {}
        misplaced: set[tuple[int, str]] = set()
        at_least: Counter[str] = Counter()
        at_most: dict[str, int] = {}
        for clue in clues:
            if isinstance(clue, Guess):
                shown = Counter(letter for letter, mark in clue.tiles if mark is not Mark.ABSENT)
                at_least |= shown
                for place, (letter, mark) in enumerate(clue.tiles):
                    if mark is Mark.CORRECT:
                        placed[place] = letter
                    elif mark is Mark.ELSEWHERE:
                        misplaced.add((place, letter))
                    else:
                        at_most[letter] = shown[letter]
            elif clue.letter is None:
                at_most |= {letter: 0 for letter in ascii_lowercase if letter not in at_least}
            else:
                at_least |= Counter(clue.letter)
                if clue.place is not None:
                    placed[clue.place] = clue.letter
        at_least |= Counter(placed.values())
        return cls(length, placed, frozenset(misplaced), dict(at_least), at_most)

    @property
    def absent(self) -> list[str]:
        return sorted(letter for letter, most in self.at_most.items() if most == 0)

    @property
    def unplaced(self) -> dict[str, int]:
        """Copies known to be in the answer whose places are still unknown."""
        return dict(sorted((Counter(self.at_least) - Counter(self.placed.values())).items()))

    @property
    def first_open_place(self) -> int | None:
        return next((place for place in range(self.length) if place not in self.placed), None)

    @property
    def knows_every_letter(self) -> bool:
        nothing_untried = len(self.at_least) + len(self.absent) == len(ascii_lowercase)
        return nothing_untried or sum(self.at_least.values()) == self.length

    def best_mark(self, letter: str) -> Mark | None:
        if letter in self.placed.values():
            return Mark.CORRECT
        if letter in self.at_least:
            return Mark.ELSEWHERE
        return Mark.ABSENT if letter in self.at_most else None
