"""The stretches of time that a leaderboard covers. An edition's date decides where it falls."""

from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum


class Span(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    @property
    def label(self) -> str:
        return "All time" if self is Span.ALL else self.capitalize()


@dataclass(frozen=True, slots=True)
class Period:
    span: Span
    start: date

    @classmethod
    def around(cls, day: date, span: Span) -> "Period":
        match span:
            case Span.WEEK:
                return cls(span, day - timedelta(day.weekday()))
            case Span.MONTH:
                return cls(span, day.replace(day=1))
            case Span.ALL:
                return cls(span, date.min)

    @property
    def key(self) -> str:
        return self.span.value if self.span is Span.ALL else f"{self.span} {self.start}"

    @property
    def title(self) -> str:
        month = f"{self.start:%B %Y}"
        titles = {Span.WEEK: f"Week of {self.start.day} {month}", Span.MONTH: month}
        return titles.get(self.span, self.span.label)

    @property
    def previous(self) -> "Period | None":
        if self.start == date.min:
            return None
        return Period.around(self.start - timedelta(1), self.span)
