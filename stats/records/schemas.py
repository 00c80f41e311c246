from typing import Literal

from ninja import Field, Schema

from stats.records.eligibility import Unranked
from stats.records.periods import Span
from stats.records.ranking import MOST_ROWS, USUAL_ROWS
from wordded.api.schemas import IsoDate


class BarOut(Schema):
    guesses: int
    wins: int
    hard_wins: int


class RecordOut(Schema):
    name: str
    title: str
    played: int = Field(validation_alias="summary.played", description="Unassisted results only.")
    wins: int = Field(validation_alias="summary.wins")
    win_rate: float | None = Field(validation_alias="summary.win_rate", description="From 0 to 1.")
    current_streak: int = Field(validation_alias="summary.streaks.current")
    best_streak: int = Field(validation_alias="summary.streaks.best")
    distribution: list[BarOut] = Field(validation_alias="summary.distribution")
    assisted: int = Field(validation_alias="summary.assisted")
    assisted_solved: int = Field(validation_alias="summary.assisted_solved")


class StatisticsOut(Schema):
    dailies: list[RecordOut]
    tiers: list[RecordOut]
    endless: list[RecordOut]


class LeaderboardIn(Schema):
    """The query string, for the page as well as the API."""

    daily: Literal["five", "six"] = "five"
    period: Span = Span.WEEK
    date: IsoDate | None = Field(None, description="A day in the period; today by default.")
    limit: int = Field(USUAL_ROWS, ge=1, description=f"No more than {MOST_ROWS} rows are sent.")


class PlaceOut(Schema):
    rank: int
    name: str
    score: float
    games: int
    wins: int
    win_rate: float
    medal: Literal["gold", "silver", "bronze"] | None
    is_you: bool


class LeaderboardOut(Schema):
    mean: float | None
    rows: list[PlaceOut]
    you: PlaceOut | None
    unranked: Unranked | None = Field(description="Why `you` is null.")
