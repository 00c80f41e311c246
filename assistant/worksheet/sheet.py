"""The rows that a person has copied in. They live in the page's address, and nowhere else."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from wordded.deduction.assistant import Row, RowRefused, parse_row
from wordded.deduction.assistant.rows import UNKNOWN_CODE
from wordded.deduction.phrases import number_word
from wordded.deduction.words import LENGTHS, fold

MOST_ROWS = 5
LONGEST_ENTRY = 40


@dataclass(frozen=True, slots=True)
class Line:
    """A row as it was typed. Only a locked one has been read, and counts as evidence."""

    word: str = ""
    marks: str = ""
    locked: Row | None = None
    problem: str = ""


@dataclass(frozen=True)
class Sheet:
    """Lines count from 1. Naming one that isn't there changes nothing."""

    lines: tuple[Line, ...] = ()

    @classmethod
    def read(cls, *, words: Sequence[str], marks: Sequence[str], locked: Sequence[str]) -> "Sheet":
        pairs = zip_longest(words[:MOST_ROWS], marks[:MOST_ROWS], fillvalue="")
        sheet = cls(tuple(Line(w[:LONGEST_ENTRY], m[:LONGEST_ENTRY]) for w, m in pairs))
        for number in sheet.numbers:
            if str(number) in locked:
                sheet = sheet.lock(number)
        return sheet

    @property
    def numbers(self) -> range:
        return range(1, len(self.lines) + 1)

    @property
    def rows(self) -> list[Row]:
        return [line.locked for line in self.lines if line.locked]

    @property
    def evidence(self) -> list[Row]:
        """An open line stands as a row of unknown tiles, so that the rows keep their numbers."""
        length = len(self.rows[0].word)
        return [line.locked or Row("x" * length, (None,) * length) for line in self.lines]

    @property
    def first_open(self) -> int | None:
        return next((n for n in self.numbers if not self.lines[n - 1].locked), None)

    @property
    def first_problem(self) -> int | None:
        return next((n for n in self.numbers if self.lines[n - 1].problem), None)

    def lock(self, number: int) -> "Sheet":
        if number not in self.numbers or (line := self.lines[number - 1]).locked:
            return self
        try:
            row = self._parse(line)
        except RowRefused as refusal:
            return self._with(number, replace(line, problem=f"{refusal}."))
        word, marks = str(row).split(":")
        return self._with(number, Line(word, marks, locked=row))

    def lock_all(self) -> "Sheet":
        sheet = self
        for number, line in enumerate(self.lines, start=1):
            if line.word.strip():
                sheet = sheet.lock(number)
        return sheet

    def unlock(self, number: int) -> "Sheet":
        if number not in self.numbers:
            return self
        return self._with(number, replace(self.lines[number - 1], locked=None))

    def remove(self, number: int) -> "Sheet":
        return Sheet(tuple(line for n, line in enumerate(self.lines, start=1) if n != number))

    def mend(self, number: int, *, place: int, code: str) -> "Sheet":
        if number not in self.numbers:
            return self
        line = self.lines[number - 1]
        marks = line.marks[:place] + code + line.marks[place + 1 :]
        return self._with(number, Line(line.word, marks)).lock(number)

    def begin(self, word: str) -> "Sheet":
        """Start the next row with this word, in place of any that is yet to be marked."""
        kept = tuple(line for line in self.lines if line.locked or line.marks)
        return Sheet((*kept, Line(word))) if len(kept) < MOST_ROWS else self

    def tidied(self) -> "Sheet":
        """Without empty lines, but with one to type in if every other is locked."""
        lines = tuple(line for line in self.lines if line != Line())
        has_room = len(lines) < MOST_ROWS and all(line.locked for line in lines)
        return Sheet((*lines, Line()) if has_room else lines)

    def _parse(self, line: Line) -> Row:
        # The marks may follow the word, as they do in a command.
        word, *rest = re.split(r"[:\s]+", fold(line.word), maxsplit=1)
        if not word:
            raise RowRefused("Type the word that you guessed")
        marks = "".join(rest) or "".join(line.marks.split())
        row = parse_row(f"{word}:{marks or UNKNOWN_CODE * min(len(word), max(LENGTHS))}")
        if self.rows and len(word) != (length := len(self.rows[0].word)):
            raise RowRefused(f"Use a word of {number_word(length)} letters, like the other rows")
        return row

    def _with(self, number: int, line: Line) -> "Sheet":
        return Sheet((*self.lines[: number - 1], line, *self.lines[number:]))
