"""Reads the assistant's address: the sheet, the options, and the button that was pressed."""

from dataclasses import dataclass
from typing import Self

from django.http import QueryDict

from assistant.worksheet.sheet import LONGEST_ENTRY, Sheet
from wordded.deduction.modes import Mode


@dataclass(frozen=True)
class Submission:
    """Anything unreadable is left at its default, so that a mangled link still opens."""

    sheet: Sheet
    verb: str
    number: int
    """The row that the button belongs to, or 0."""
    mode: Mode
    shows_past: bool
    shows_why: bool

    @classmethod
    def read(cls, query: QueryDict) -> Self:
        sheet = Sheet.read(
            words=query.getlist("word"),
            marks=query.getlist("marks"),
            locked=query.getlist("locked"),
        )
        verb, *arguments = query.get("do", "")[:LONGEST_ENTRY].split("-")
        number = int(arguments[0]) if arguments and arguments[0].isdecimal() else 0
        changed = _pressed(sheet, verb, number, arguments)
        return cls(
            sheet=changed.tidied(),
            verb=verb,
            number=number,
            mode=next((mode for mode in Mode if mode == query.get("mode")), Mode.NORMAL),
            shows_past="past" in query,
            shows_why=verb == "why" or ("why" in query and changed == sheet),
        )


def _pressed(sheet: Sheet, verb: str, number: int, arguments: list[str]) -> Sheet:
    match [verb, *arguments]:
        case ["lock"]:
            return sheet.lock_all()
        case ["lock", _]:
            return sheet.lock(number)
        case ["unlock", _]:
            return sheet.unlock(number)
        case ["remove", _]:
            return sheet.remove(number)
        case ["mend", _, place, code] if place.isdecimal():
            return sheet.mend(number, place=int(place), code=code)
        case ["try", word]:
            return sheet.begin(word)
        case ["reset"]:
            return Sheet()
        case _:
            return sheet
