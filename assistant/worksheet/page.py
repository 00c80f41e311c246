"""The sheet and its advice, as the template receives them."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.functional import cached_property

from assistant.worksheet.forms import Submission
from assistant.worksheet.services import Consultation
from assistant.worksheet.sheet import MOST_ROWS, Line
from game.rules.wording import Summary, knowledge_summary
from wordded.deduction.assistant import Advice, Diagnosis
from wordded.deduction.marks import Mark
from wordded.deduction.modes import Mode
from wordded.deduction.phrases import counted, place_name
from wordded.deduction.words import LENGTHS

LIKELIEST = 12


class ShownTile(NamedTuple):
    letter: str
    mark: Mark | None
    clashes: bool


class ShownRow(NamedTuple):
    number: int
    line: Line
    tiles: list[ShownTile]
    """Empty for an open row, whose tiles the browser draws as the person types."""


class ShownWord(NamedTuple):
    word: str
    chance: str
    is_past: bool


@dataclass(frozen=True)
class Page:
    submission: Submission
    consultation: Consultation | None
    modes = tuple(Mode)
    marks = tuple(Mark)
    place_names = tuple(map(place_name, range(max(LENGTHS))))

    @property
    def advice(self) -> Advice | None:
        return self.consultation.advice if self.consultation else None

    @property
    def length(self) -> int:
        return self.advice.knowledge.length if self.advice else min(LENGTHS)

    @property
    def why(self) -> Diagnosis | None:
        return self.advice.diagnosis if self.advice and self.submission.shows_why else None

    @property
    def has_room(self) -> bool:
        return len(self.submission.sheet.rows) < MOST_ROWS

    @property
    def rows(self) -> list[ShownRow]:
        clashing = {(tile.row + 1, tile.place) for tile in self.why.clashing} if self.why else set()
        rows = []
        for number, line in enumerate(self.submission.sheet.lines, start=1):
            tiles = [
                ShownTile(line.word[place], mark, clashes=(number, place) in clashing)
                for place, mark in enumerate(line.locked.marks if line.locked else ())
            ]
            rows.append(ShownRow(number, line, tiles))
        return rows

    @cached_property
    def summary(self) -> Summary | None:
        return knowledge_summary(self.advice.knowledge) if self.advice else None

    @property
    def headline(self) -> str:
        count = len(self.advice.candidates) if self.advice else 0
        if not count:
            return "Nothing fits"
        return f"{counted(count, 'word')} {'fits' if count == 1 else 'fit'}"

    @property
    def likeliest(self) -> list[ShownWord]:
        if not self.consultation:
            return []
        past = self.consultation.past_fitting
        return [
            ShownWord(each.word, _percentage(each.chance), each.word in past)
            for each in self.consultation.advice.candidates[:LIKELIEST]
        ]

    @cached_property
    def the_rest(self) -> list[str]:
        return [each.word for each in self.advice.candidates[LIKELIEST:]] if self.advice else []

    @property
    def the_rest_joined(self) -> str:
        """Joined here because a template's filter takes too long over thousands of words."""
        return " ".join(self.the_rest)

    @property
    def announcement(self) -> str:
        """One message for the button that was pressed."""
        verb, number, sheet = self.submission.verb, self.submission.number, self.submission.sheet
        if faulty := sheet.first_problem:
            return f"Row {faulty}: {sheet.lines[faulty - 1].problem}"
        if self.why:
            return self.why.sentence
        done = {
            "lock": "Locked.",
            "unlock": f"Row {number} is unlocked.",
            "remove": f"Row {number} is removed.",
            "mend": f"Row {number} is changed.",
            "reset": "All rows are cleared.",
        }.get(verb, "")
        if verb == "try":
            return "Now mark its tiles."
        if not self.advice:
            return "" if verb == "lock" else done
        best = "".join(f" Try {each.word.capitalize()}." for each in self.advice.suggestions[:1])
        return f"{done} {self.headline}.{best}".strip()

    @property
    def focus(self) -> str:
        """The id of the element to carry on from; empty to stay put."""
        verb, sheet = self.submission.verb, self.submission.sheet
        if faulty := sheet.first_problem:
            return f"word-{faulty}"
        match verb:
            case "why":
                return "why"
            case "unlock":
                return f"tile-{self.submission.number}-1"
            case "try":
                return f"tile-{len(sheet.lines)}-1"
            case "lock" | "mend" | "remove" | "reset":
                is_stuck = self.advice and self.advice.diagnosis
                return "verdict" if is_stuck or not sheet.first_open else f"word-{sheet.first_open}"
            case _:
                return ""


def _percentage(chance: float) -> str:
    if chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"
