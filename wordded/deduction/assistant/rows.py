"""Guesses as a person copies them in, with any tile left unknown."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wordded.deduction.knowledge import Knowledge
from wordded.deduction.marks import Guess, Mark
from wordded.deduction.phrases import counted, joined, number_word
from wordded.deduction.words import LENGTHS, fold, is_letters

UNKNOWN_CODE = "?"
_MARKS: dict[str, Mark | None] = {UNKNOWN_CODE: None, ".": None} | {m.code: m for m in Mark}
_BLANK = " "


class RowRefused(ValueError):
    """Its message tells the person what to change."""


@dataclass(frozen=True, slots=True)
class Row:
    """A word and its marks, with None for an unknown one."""

    word: str
    marks: tuple[Mark | None, ...]

    def __str__(self) -> str:
        """The form that `parse_row` reads."""
        return f"{self.word}:{''.join(mark.code if mark else UNKNOWN_CODE for mark in self.marks)}"


@dataclass(frozen=True, slots=True, order=True)
class Tile:
    """A tile whose mark is known. Rows and places count from 0."""

    row: int
    place: int
    mark: Mark
    word: str
    """The whole row, since a mark depends on the letter's other copies."""

    @property
    def letter(self) -> str:
        return self.word[self.place]


def parse_row(text: str) -> Row:
    """Reads `WORD:MARKS`. The word need not be in our dictionary: the other game has its own."""
    word, colon, codes = (part.strip() for part in fold(text).partition(":"))
    if not (word and colon):
        raise RowRefused("Write the word, a colon and its marks, like eerie:aaeac")
    if not is_letters(word):
        raise RowRefused("Use only the letters A to Z in the word")
    if len(word) not in LENGTHS:
        lengths = joined([number_word(length) for length in LENGTHS], "or")
        raise RowRefused(f"Use a word of {lengths} letters, not {number_word(len(word))}")
    if any(code not in _MARKS for code in codes):
        raise RowRefused(
            f"Mark {word.upper()} with c (correct), e (elsewhere), a (absent) or ? (unknown)"
        )
    if len(codes) != len(word):
        raise RowRefused(f"{word.upper()} needs {counted(len(word), 'mark')}, not {len(codes)}")
    return Row(word, tuple(_MARKS[code] for code in codes))


def parse_rows(texts: Iterable[str]) -> tuple[Row, ...]:
    rows = []
    for number, text in enumerate(texts, start=1):
        try:
            rows.append(parse_row(text))
        except RowRefused as refusal:
            raise RowRefused(f"Row {number}: {refusal}") from None
    if rows:
        check_length(rows, length=len(rows[0].word))
    return tuple(rows)


def check_length(rows: Sequence[Row], *, length: int) -> None:
    for number, row in enumerate(rows, start=1):
        if len(row.word) != length:
            raise RowRefused(f"Row {number}: Use a word of {number_word(length)} letters")


def known_tiles(rows: Sequence[Row]) -> list[Tile]:
    return [
        Tile(number, place, mark, row.word)
        for number, row in enumerate(rows)
        for place, mark in enumerate(row.marks)
        if mark is not None
    ]


def rows_knowledge(rows: Sequence[Row], *, length: int) -> Knowledge:
    knowledge = Knowledge.from_clues(map(_certain_part, rows), length=length)
    knowledge.at_most.pop(_BLANK, None)
    return knowledge


def _certain_part(row: Row) -> Guess:
    """Blanks each unknown tile, and any absent twin of one, which no longer fixes a count."""
    tiles = list(zip(row.word, row.marks, strict=True))
    doubtful = {letter for letter, mark in tiles if mark is None}
    word = "".join(
        _BLANK if letter in doubtful and mark in (None, Mark.ABSENT) else letter
        for letter, mark in tiles
    )
    return Guess(word, tuple(mark or Mark.ABSENT for mark in row.marks))
