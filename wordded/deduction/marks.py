"""How a guess is marked against an answer."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


class Mark(StrEnum):
    CORRECT = "correct"
    ELSEWHERE = "elsewhere"
    ABSENT = "absent"

    @property
    def code(self) -> str:
        """The letter that stands for this mark in commands and the API."""
        return self.value[0]

    @property
    def symbol(self) -> str:
        return _SYMBOLS[self]

    @property
    def spoken(self) -> str:
        return _SPOKEN[self]


_SYMBOLS = {Mark.CORRECT: "✓", Mark.ELSEWHERE: "↔", Mark.ABSENT: "×"}
_SPOKEN = {
    Mark.CORRECT: "correct place",
    Mark.ELSEWHERE: "elsewhere",
    Mark.ABSENT: "no further copy",
}


@dataclass(frozen=True, slots=True)
class Guess:
    """A word and the marks that it earned."""

    word: str
    marks: tuple[Mark, ...]

    @classmethod
    def against(cls, *, word: str, answer: str) -> "Guess":
        return cls(word, mark_guess(guess=word, answer=answer))

    @property
    def tiles(self) -> tuple[tuple[str, Mark], ...]:
        return tuple(zip(self.word, self.marks, strict=True))

    @property
    def is_correct(self) -> bool:
        return all(mark is Mark.CORRECT for mark in self.marks)


def mark_guess(*, guess: str, answer: str) -> tuple[Mark, ...]:
    """Exact matches come first; spare copies go to the leftmost letters that want them."""
    pairs = list(zip(guess, answer, strict=True))
    spare = Counter(wanted for tried, wanted in pairs if tried != wanted)
    marks = []
    for tried, wanted in pairs:
        if tried == wanted:
            marks.append(Mark.CORRECT)
        elif spare[tried]:
            spare[tried] -= 1
            marks.append(Mark.ELSEWHERE)
        else:
            marks.append(Mark.ABSENT)
    return tuple(marks)


def marks_code(marks: Iterable[Mark]) -> str:
    return "".join(mark.code for mark in marks)
